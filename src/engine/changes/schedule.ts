/** Turns a schedule as a writer gives it into the timing that is stored. */
import {
  addDays,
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
} from '../../base/time.js'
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
  type Series,
  type Timing,
  USUAL_MINUTE,
  type When,
  withoutParts,
  zoneOf,
} from '../modules/agenda/index.js'
import type { Scene } from '../scene.js'
import { Refusal } from './change.js'

export const endOfDay = (wall: Wall): Wall => (dayOf(wall) + 1) * DAY_MINUTES - 1

/** A date alone keeps the hours of the old starts, and an hour alone their dates. */
function startsOf(stamps: readonly Stamp[], old: readonly Wall[], now: Wall): Wall[] {
  const today = dateOfDay(dayOf(now))
  const starts = stamps.flatMap(({ date, minute }) => {
    if (date && minute !== undefined) return wallAt(date, minute)
    if (date) return (old.length > 0 ? old.map(minuteOf) : [USUAL_MINUTE]).map((usual) => wallAt(date, usual))
    if (old.length > 0) return old.map((start) => dayOf(start) * DAY_MINUTES + (minute ?? 0))
    return wallAt(addDays(today, Number((minute ?? 0) <= minuteOf(now))), minute ?? 0)
  })
  return [...new Set(starts)].sort((a, b) => a - b)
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
  const iso = written.replace(
    /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d).*)?$/,
    (_, y, m, d, hour = 23, minute = 59) => `${y}-${m}-${d}T${hour}:${minute}Z`,
  )
  const utc = Date.parse(iso)
  if (Number.isNaN(utc)) throw new Refusal('cannot', ({ schedule }) => schedule.badEnd(written))
  return written.endsWith('Z') ? wallOf(utc, zone) : utc / MINUTE
}

/** The end of the day of its last firing, so that a later change of hour keeps the last dose. Sooner if more would fit. */
function endOf(
  endless: Timing & { series: Series },
  count: number | undefined,
  until: Wall | undefined,
  scene: Scene,
): Wall | undefined {
  const regular = { ...endless, series: { ...endless.series, exceptions: [] } }
  const zone = zoneOf(regular, scene)
  const before = instantOf(Math.min(...regular.series.starts), zone) - 1
  if (until !== undefined && until === endOfDay(until)) return until
  const last =
    until === undefined
      ? count && firstOf(firings(regular, scene, before), count).at(-1)
      : lastFiring(regular, before, instantOf(until, zone), scene)
  if (!last) return until
  const isLastOfDay =
    firstOf(firingsIn(regular, { from: last.wall + 1, to: endOfDay(last.wall) }, scene), 1).length === 0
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
  const starts =
    typeof start === 'number' ? [wallOf(start, zone)] : stamps.length > 0 ? startsOf(stamps, oldStarts, now) : oldStarts
  const written = when.rrule ?? (old?.series?.rrule && keptRule(old.series.rrule, stamps))
  const [first, second] = starts
  if (first === undefined) throw new Refusal('untimed')
  if (starts.length > MOST.starts) throw new Refusal('cannot', ({ schedule }) => schedule.tooMany(MOST.starts))
  if (!written && second === undefined) {
    if (when.until) throw new Refusal('cannot', ({ schedule }) => schedule.endsOnce)
    const isKept = old && !old.series && !when.start && when.zone === undefined
    return {
      at: isKept ? old.at : typeof start === 'number' ? start : instantOf(first, zone),
      zone: named,
      series: undefined,
    }
  }

  const { COUNT, UNTIL } = written ? readRule(written) : {}
  const rrule = written ? withoutParts(written, 'COUNT', 'UNTIL') : undefined
  const series = { starts, rrule, exceptions: old?.series?.exceptions ?? [], since: scene.at }
  const { date = dateOfDay(dayOf(first)), minute = DAY_MINUTES - 1 } = when.until ?? {}
  const last = when.until ? wallAt(date, minute) : UNTIL ? untilIn(UNTIL, zone) : undefined
  const until =
    last === undefined && !COUNT
      ? when.until === null
        ? undefined
        : old?.series?.until
      : endOf({ at: scene.at, zone: named, series }, COUNT, last, scene)
  const timing = { at: scene.at, zone: named, series: { ...series, until } }
  const at = firingAfter(timing, scene.at, scene)
  if (at === undefined)
    throw new Refusal(rrule && until === undefined ? 'cannot' : 'past', ({ schedule }) => schedule.neverFires)
  return COUNT === 1 && last === undefined ? { at, zone: named, series: undefined } : { ...timing, at }
}
