/** When an item fires: its rule in its zone, less what is skipped and with what is moved. */
import { memoOn } from '../../base/memo.js'
import {
  DAY,
  DAY_MINUTES,
  dateOfDay,
  dayNumber,
  dayOf,
  instantOf,
  type Wall,
  wallOf,
  weekdayOn,
} from '../../base/time.js'
import type { Persona } from '../persona.js'
import type { Scene } from '../scene.js'
import { calendarDay } from '../schedule/calendar.js'
import { recurrence } from './recurrence.js'
import { readRule } from './rule.js'
import type { Item, Range, Series } from './state.js'

/** A rule with a longer gap, in days, has ended. 29 February is a Monday once in 28 years. */
const LONGEST_GAP = 29 * 366
const LAST_DAY = dayNumber('2200-01-01')
const MAINLAND = ['Asia/Shanghai', 'Asia/Urumqi']

export type Timing = Pick<Item, 'at' | 'zone' | 'series'>
type Zoned = Pick<Item, 'zone'>

export interface Firing {
  readonly at: number
  /** On the clock of the item's zone. */
  readonly wall: Wall
}

/** An item with no zone of its own follows the user wherever they are. */
export const zoneOf = ({ zone }: Zoned, scene: Scene): string => zone ?? scene.userZone

/** What the item's own clock shows, by default now. */
export const wallFor = (item: Zoned, scene: Scene, at = scene.at): Wall => wallOf(at, zoneOf(item, scene))

export const isInChina = (item: Zoned, scene: Scene): boolean => MAINLAND.includes(zoneOf(item, scene))

export const isWithin = (wall: Wall, { from, to }: Range): boolean => from <= wall && wall <= to

export const wholeDay = (wall: Wall): Range => ({
  from: dayOf(wall) * DAY_MINUTES,
  to: (dayOf(wall) + 1) * DAY_MINUTES - 1,
})

/** With some fields of its series changed. A single item is given back as it is. */
export const withSeries = <T extends Timing>(timing: T, changes: Partial<Series>): T =>
  timing.series ? { ...timing, series: { ...timing.series, ...changes } } : timing

export const withoutExceptions = <T extends Timing>(timing: T): T => withSeries(timing, { exceptions: [] })

/** China's working days, whatever the character's own holidays. The user's calendar file still counts. */
const workdaysInChina = memoOn((persona: Persona) => {
  const inChina: Persona = { ...persona, routine: { ...persona.routine, daysOff: true, holidays: 'china' } }
  return (day: number): boolean => calendarDay(dateOfDay(day), inChina).kind === 'workday'
})
const isMondayToFriday = (day: number): boolean => weekdayOn(day) % 6 !== 0

/** For each start, the function that lists a day's times. Edits keep the same `starts`, and so these too. */
const recurrencesOf = memoOn((starts: readonly Wall[], rrule: string, isWorkday: (day: number) => boolean) =>
  starts.map((start) => recurrence(readRule(rrule), start, isWorkday)),
)

/** The times of each day from `days.from` to `days.to`, which are day numbers. */
function* timesByDay(timing: Timing, series: Series, days: Range, scene: Scene): Generator<Wall[]> {
  const { starts, rrule, until = Infinity, exceptions } = series
  const isWorkday = isInChina(timing, scene) ? workdaysInChina(scene.persona) : isMondayToFriday
  const rules = rrule ? recurrencesOf(starts, rrule, isWorkday) : undefined
  const moved = exceptions.flatMap(({ instead }) => instead)
  const first = Math.max(days.from, dayOf(Math.min(...starts, ...moved)))
  const last = Math.min(days.to, LAST_DAY, dayOf(Math.max(...(rrule ? [until] : starts), ...moved)))
  for (let day = first, gap = 0; day <= last && gap < LONGEST_GAP; day++) {
    const isToday = (wall: Wall): boolean => dayOf(wall) === day
    const planned = rules?.flatMap((timesOn) => timesOn(day)) ?? starts.filter(isToday)
    gap = planned.length > 0 ? 0 : gap + 1
    const kept = planned.filter((wall) => wall <= until && !exceptions.some((range) => isWithin(wall, range)))
    yield [...kept, ...moved.filter(isToday)]
  }
}

/** The firings after one instant and up to another, in order, whether or not they have been sent. */
export function* firings(timing: Timing, scene: Scene, after: number, upTo = Infinity): Generator<Firing> {
  const zone = zoneOf(timing, scene)
  const { at, series } = timing
  if (!series) {
    if (after < at && at <= upTo) yield { at, wall: wallOf(at, zone) }
    return
  }
  const dayAt = (instant: number): number => (Number.isFinite(instant) ? dayOf(wallOf(instant, zone)) : instant)
  let last = after
  for (const walls of timesByDay(timing, series, { from: dayAt(after), to: dayAt(upTo) }, scene)) {
    // An hour that daylight saving skips falls on the next, which may have a firing of its own.
    for (const firing of walls.map((wall) => ({ at: instantOf(wall, zone), wall })).sort((a, b) => a.at - b.at)) {
      if (firing.at <= last || firing.at > upTo) continue
      last = firing.at
      yield firing
    }
  }
}

/** The firings within a range of the item's own clock, leaving out those up to the instant `after`. */
export function firingsIn(timing: Timing, { from, to }: Range, scene: Scene, after = -Infinity): Generator<Firing> {
  const zone = zoneOf(timing, scene)
  return firings(timing, scene, Math.max(after, instantOf(from, zone) - 1), instantOf(to + 1, zone) - 1)
}

export function firstOf<T>(all: Iterable<T>, most: number): T[] {
  const some: T[] = []
  for (const each of all) if (some.push(each) >= most) break
  return some
}

/** The instant of the first firing after another instant. Cached, as hosts ask twice a second. */
export const firingAfter = memoOn(
  (timing: Timing, after: number, scene: Scene): number | undefined => firstOf(firings(timing, scene, after), 1)[0]?.at,
  (after, scene) => [after, scene.userZone, scene.persona],
)

/** The last firing after one instant and up to another. It looks back in growing steps, as a rule may fire every minute. */
export function lastFiring(timing: Timing, after: number, upTo: number, scene: Scene): Firing | undefined {
  for (let back = DAY; ; back *= 8) {
    const last = [...firings(timing, scene, Math.max(after, upTo - back), upTo)].at(-1)
    if (last || upTo - back <= after) return last
  }
}

/** The firing at just that instant, if there is one. */
export const firingAt = (timing: Timing, at: number | undefined, scene: Scene): Firing | undefined =>
  at === undefined ? undefined : lastFiring(timing, at - 1, at, scene)
