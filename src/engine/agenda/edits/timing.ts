/** Turns a schedule as a writer gives it into the timing that is stored. */
import {
  DAY_MINUTES,
  dateOfDay,
  dayOf,
  instantOf,
  MINUTE,
  minuteOf,
  readStamp,
  type Stamp,
  type Wall,
  wallAt,
  wallOf,
} from '../../../base/time.js'
import { Refusal } from '../../changes/change.js'
import type { Scene } from '../../scene.js'
import {
  firingAfter,
  firings,
  firingsIn,
  firstOf,
  type Item,
  isSubDaily,
  lastFiring,
  MOST,
  readRule,
  regular,
  type Series,
  type Timing,
  USUAL_MINUTE,
  type When,
  wholeDay,
  withoutParts,
  zoneOf,
} from '../index.js'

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
  return withoutParts(
    rrule,
    ...(!isSubDaily(rule) && stamps.some(({ minute }) => minute !== undefined)
      ? (['BYHOUR', 'BYMINUTE'] as const)
      : []),
    ...(isOneDay && stamps.some(({ date }) => date) ? (['BYDAY', 'BYMONTHDAY'] as const) : []),
    ...(isOneDay && stamps.some(({ date }) => date) && rule.FREQ === 'YEARLY' ? (['BYMONTH'] as const) : []),
  )
}

/** `UNTIL` is in UTC if it ends in Z, and a date alone includes its day. */
function untilIn(written: string, zone: string): Wall {
  const [, year, month, day, hour = 23, minute = 59] = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d))?/.exec(written) ?? []
  const stamp = readStamp(`${year}-${month}-${day} ${hour}:${minute}`)
  if (!stamp?.date) throw new Refusal('cannot', ({ timing: schedule }) => schedule.badEnd(written))
  const wall = wallAt(stamp.date, stamp.minute ?? 0)
  return written.endsWith('Z') ? wallOf(wall * MINUTE, zone) : wall
}

/** Where a series ends: at its last firing, or at the end of that day if the rule has no later one in it. */
function endOf(
  endless: Timing & { series: Series },
  count: number | undefined,
  until: Wall | undefined,
  scene: Scene,
): Wall | undefined {
  const planned = regular(endless)
  const zone = zoneOf(planned, scene)
  const before = instantOf(Math.min(...planned.series.starts), zone) - 1
  if (until !== undefined && until === endOfDay(until)) return until
  const last =
    until === undefined
      ? count && firstOf(firings(planned, scene, before), count).at(-1)
      : lastFiring(planned, before, instantOf(until, zone), scene)
  if (!last) return until
  const isLastOfDay =
    firstOf(firingsIn(planned, { from: last.wall + 1, to: endOfDay(last.wall) }, scene), 1).length === 0
  return isLastOfDay ? endOfDay(last.wall) : last.wall
}

/** `scene` is the moment at which it was asked for. What `when` leaves out stays as it is in `old`. */
export function timingFor(when: When, scene: Scene, old?: Item): Timing {
  const { start = [] } = when
  // A single time that is moved is on the user's own clock again, unless they name a zone.
  const named = (when.zone ?? (old?.series || !when.start ? old?.zone : undefined)) || undefined
  const zone = zoneOf({ zone: named }, scene)
  const oldStarts = old ? (old.series?.starts ?? [wallOf(old.at, zone)]) : []
  const stamps = typeof start === 'number' ? [] : start
  const now = wallOf(scene.at, zone)
  const written = when.rrule ?? (old?.series?.rrule && keptRule(old.series.rrule, stamps))
  const rotates = written ? (readRule(written).INTERVAL ?? 1) > 1 : false
  const starts =
    typeof start === 'number'
      ? [wallOf(start, zone)]
      : stamps.length > 0
        ? startsOf(stamps, oldStarts, rotates, now)
        : oldStarts
  const [first, second] = starts
  if (first === undefined) throw new Refusal('untimed')
  if (starts.length > MOST.starts) throw new Refusal('cannot', ({ timing: schedule }) => schedule.tooMany(MOST.starts))
  if (!written && second === undefined) {
    if (when.until) throw new Refusal('cannot', ({ timing: schedule }) => schedule.endsOnce)
    const isKept = old && !old.series && !when.start && when.zone === undefined
    return {
      at: isKept ? old.at : typeof start === 'number' ? start : instantOf(first, zone),
      zone: named,
      series: undefined,
    }
  }

  const { COUNT, UNTIL } = written ? readRule(written) : {}
  const rrule = written ? withoutParts(written, 'COUNT', 'UNTIL') : undefined
  const series = { starts, rrule, exceptions: [], since: scene.at }
  const { date = dateOfDay(dayOf(first)), minute = DAY_MINUTES - 1 } = when.until ?? {}
  const last = when.until ? wallAt(date, minute) : UNTIL ? untilIn(UNTIL, zone) : undefined
  const until =
    last === undefined && !COUNT
      ? when.until === null
        ? undefined
        : old?.series?.until
      : endOf({ at: scene.at, zone: named, series }, COUNT, last, scene)
  const timing = { at: scene.at, zone: named, series: { ...series, until } }
  // "Today's was the last" ends a series that has no firing left.
  const at = firingAfter(timing, scene.at, scene) ?? (old?.series && until !== undefined ? scene.at + 1 : undefined)
  if (at === undefined)
    throw new Refusal(rrule && until === undefined ? 'cannot' : 'past', ({ timing: schedule }) => schedule.neverFires)
  return COUNT === 1 && last === undefined ? { at, zone: named, series: undefined } : { ...timing, at }
}
