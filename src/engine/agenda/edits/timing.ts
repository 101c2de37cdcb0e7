/** Turns a schedule as a writer gives it into the timing that is stored. */
import {
  DAY,
  DAY_MINUTES,
  dateOfDay,
  dayOf,
  instantOf,
  MINUTE,
  minuteOf,
  type Stamp,
  type Wall,
  wallAt,
  wallOf,
} from '../../../base/time.js'
import { readStamp } from '../../../base/time-shapes.js'
import { type Days, Refusal } from '../../changes/change.js'
import type { Scene } from '../../scene.js'
import {
  firingAfter,
  firings,
  firingsIn,
  firstOf,
  lastFiring,
  type Timing,
  wholeDay,
  withSeries,
  zoneOf,
} from '../firings.js'
import { isSubDaily, type RulePart, readRule, withoutParts } from '../rule.js'
import { type Item, MOST, type Range, type Series } from '../state.js'
import { USUAL_MINUTE, type When } from '../times.js'

/** A date further ahead than this is a slip. */
export const FURTHEST = 3660 * DAY

/** Some days as a range of the item's clock. An hour with no date is today's. */
export function rangeOf({ from, to = from }: Days, item: Item, scene: Scene): Range {
  const date = from.date ?? dateOfDay(dayOf(wallOf(scene.at, zoneOf(item, scene))))
  const range = { from: wallAt(date, from.minute ?? 0), to: wallAt(to.date ?? date, to.minute ?? DAY_MINUTES - 1) }
  if (range.to < range.from) throw new Refusal('vague', ({ timing }) => timing.backwards)
  if (range.to * MINUTE > scene.at + FURTHEST) throw new Refusal('cannot', ({ timing }) => timing.tooFar)
  return range
}

const endOfDay = (wall: Wall): Wall => wholeDay(wall).to
const inOrder = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b)

/** New hours for the old starts. As many as it had replace those in order. Otherwise each start's day gets them all. */
function withHours(old: readonly Wall[], hours: readonly number[], rotates: boolean): Wall[] {
  const was = inOrder(old.map(minuteOf))
  const days = inOrder(old.map((start) => wholeDay(start).from))
  if (was.length === hours.length)
    return old.map((start) => wholeDay(start).from + (hours[was.indexOf(minuteOf(start))] ?? 0))
  // Which day of a rotation gets which hour would be a guess.
  if (rotates && was.length > 1 && days.length > 1) throw new Refusal('vague')
  return days.flatMap((day) => hours.map((hour) => day + hour))
}

/** A date alone keeps the hours of the old starts, and hours alone their dates. */
function startsOf(stamps: readonly Stamp[], old: readonly Wall[], rotates: boolean, now: Wall): Wall[] {
  const hours = inOrder(stamps.flatMap(({ date, minute }) => (date ? [] : (minute ?? []))))
  const usual = old.length > 0 ? old.map(minuteOf) : [USUAL_MINUTE]
  const dated = stamps.flatMap(({ date, minute }) =>
    date ? (minute === undefined ? usual : [minute]).map((each) => wallAt(date, each)) : [],
  )
  const coming = hours.map((hour) => wholeDay(now).from + hour + (hour > minuteOf(now) ? 0 : DAY_MINUTES))
  return inOrder([...dated, ...(old.length > 0 && hours.length > 0 ? withHours(old, hours, rotates) : coming)])
}

/** The old rule for new starts, which give it their hours. A rule that names one day goes to the day of the start. */
function keptRule(rrule: string, stamps: readonly Stamp[]): string {
  const rule = readRule(rrule)
  const { BYDAY = [], BYMONTHDAY = [], BYMONTH = [] } = rule
  const isOneDay =
    rule.FREQ === 'WEEKLY'
      ? BYDAY.length === 1
      : BYDAY.length === 0 && BYMONTHDAY.length === 1 && (BYMONTHDAY[0] ?? 0) > 0 && BYMONTH.length <= 1 && !rule.RSCALE
  const dropped: RulePart[] = []
  if (!isSubDaily(rule) && stamps.some(({ minute }) => minute !== undefined)) dropped.push('BYHOUR', 'BYMINUTE')
  const movesDay = isOneDay && stamps.some(({ date }) => date)
  if (movesDay) dropped.push('BYDAY', 'BYMONTHDAY')
  if (movesDay && rule.FREQ === 'YEARLY') dropped.push('BYMONTH')
  return withoutParts(rrule, ...dropped)
}

/** `UNTIL` is in UTC if it ends in Z, and a date alone includes its day. */
function untilIn(written: string, zone: string): Wall {
  const [, year, month, day, hour = 23, minute = 59] = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d))?/.exec(written) ?? []
  const stamp = readStamp(`${year}-${month}-${day} ${hour}:${minute}`)
  if (!stamp?.date) throw new Refusal('cannot', ({ timing }) => timing.badEnd(written))
  const wall = wallAt(stamp.date, stamp.minute ?? 0)
  return written.endsWith('Z') ? wallOf(wall * MINUTE, zone) : wall
}

/** Where a series ends: at its last firing, or at the end of that day if the rule has no later one in it. */
function endOf(timing: Timing & { series: Series }, count: number, until: Wall | undefined, scene: Scene) {
  if (until !== undefined && until === endOfDay(until)) return until
  const zone = zoneOf(timing, scene)
  const before = instantOf(Math.min(...timing.series.starts), zone) - 1
  const last =
    until === undefined
      ? firstOf(firings(timing, scene, before), count).at(-1)
      : lastFiring(timing, before, instantOf(until, zone), scene)
  if (!last) return until
  const [later] = firingsIn(timing, { from: last.wall + 1, to: endOfDay(last.wall) }, scene)
  return later ? last.wall : endOfDay(last.wall)
}

/** `scene` is the moment at which it was asked for. What `when` leaves out stays as it is in `old`. */
export function timingFor(when: When, scene: Scene, old?: Item): Timing {
  const { start = [] } = when
  // A single time that is moved is on the user's own clock again, unless they name a zone.
  const named = (when.zone ?? (old?.series || !when.start ? old?.zone : undefined)) || undefined
  const zone = zoneOf({ zone: named }, scene)
  const oldStarts = old ? (old.series?.starts ?? [wallOf(old.at, zone)]) : []
  const stamps = typeof start === 'number' ? [] : start
  const written = when.rrule ?? (old?.series?.rrule && keptRule(old.series.rrule, stamps))
  const { INTERVAL = 1, COUNT = 0, UNTIL } = written ? readRule(written) : {}
  let starts = typeof start === 'number' ? [wallOf(start, zone)] : oldStarts
  if (stamps.length > 0) starts = startsOf(stamps, oldStarts, INTERVAL > 1, wallOf(scene.at, zone))
  const [first, second] = starts
  if (first === undefined) throw new Refusal('untimed')
  if (starts.length > MOST.starts) throw new Refusal('cannot', ({ timing }) => timing.tooMany(MOST.starts))

  const once = (at: number): Timing => ({ at, zone: named, series: undefined })
  if (!written && second === undefined) {
    if (when.until) throw new Refusal('cannot', ({ timing }) => timing.endsOnce)
    if (old && !old.series && !when.start && when.zone === undefined) return once(old.at)
    return once(typeof start === 'number' ? start : instantOf(first, zone))
  }

  const rrule = written ? withoutParts(written, 'COUNT', 'UNTIL') : undefined
  const endless = { at: scene.at, zone: named, series: { starts, rrule, exceptions: [], since: scene.at } }
  const { date = dateOfDay(dayOf(first)), minute = DAY_MINUTES - 1 } = when.until ?? {}
  const last = when.until ? wallAt(date, minute) : UNTIL ? untilIn(UNTIL, zone) : undefined
  const oldEnd = when.until === null ? undefined : old?.series?.until
  const until = last === undefined && !COUNT ? oldEnd : endOf(endless, COUNT, last, scene)
  const ending = withSeries(endless, { until })
  // "Today's was the last" ends a series that has no firing left.
  const at = firingAfter(ending, scene.at, scene) ?? (old?.series && until !== undefined ? scene.at + 1 : undefined)
  if (at === undefined)
    throw new Refusal(rrule && until === undefined ? 'cannot' : 'past', ({ timing }) => timing.neverFires)
  return COUNT === 1 && last === undefined ? once(at) : { ...ending, at }
}
