/** Her routine laid on real time: each date's slots, wandering a little and moved by `shiftHours`. */
import { memo, memoOn } from '../../base/memo.js'
import { dice, hash } from '../../base/random.js'
import { addDays, DAY, HOUR, instant, localTime, MINUTE } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import type { Persona } from '../persona.js'
import type { Scene } from '../scene.js'
import { type CalendarDay, calendarDay, ordinalOf } from './calendar.js'
import { placeOn } from './place.js'
import { type DayKind, type Manner, type SlotId, usualDay } from './routine.js'

/** The most minutes by which a slot starts early or late. */
const WANDER = 8
/** Gaps up to this long are measured night by night. */
const MEASURED = 8 * DAY
const DAYS_CACHED = 64

export interface Slot extends Manner {
  /** Epoch milliseconds. */
  readonly startsAt: number
  readonly endsAt: number
}

/** One of her days, from the sleep before it to the next bedtime. */
export interface LivedDay extends CalendarDay {
  readonly date: string
  /** Where she is, if not at home. */
  readonly place?: string
  readonly slots: readonly Slot[]
  readonly slot: Readonly<Record<SlotId, Slot>>
}

/** All that her days depend on. */
type Basis = Pick<Scene, 'persona' | 'seed' | 'settings' | 'days'>

const usualDaysOf = memoOn(({ routine, language }: Persona) =>
  memo(DAYS_CACHED, (kind: DayKind) => usualDay(routine, kind, language)),
)

/** When a slot of a date would start, before the slots around it are taken into account. */
function startOf(date: string, index: number, { persona, seed, settings }: Basis): number {
  const minute = usualDaysOf(persona)(calendarDay(date, persona).kind)[index]?.minute ?? 0
  const wander = dice(hash(seed, date, index)).between(-WANDER, WANDER)
  return instant(date, minute + wander + Math.round(settings.shiftHours * 60), settings.timeZone)
}

/** A trip keeps the day's hours, but nothing that she does at home or at work. */
function doingAway(id: SlotId, place: string, { life, language }: Persona) {
  const words = WORDS[language].schedule
  const presences: Partial<Record<SlotId, string>> = words.presence
  const given = life.trips.find((trip) => trip.place === place)?.doing[id]
  const neutral = words.doingAt(place, { ...words.workday, ...words.dayOff }[id])
  return { doing: [given ?? neutral].flat(), presence: presences[id] ?? '' }
}

function layOut(date: string, basis: Basis): LivedDay {
  const { persona, seed } = basis
  const { kind, holiday, makeUp } = calendarDay(date, persona)
  const place = placeOn(date, basis)
  const ordinal = ordinalOf(date, persona)
  // From the last slot back, so that each keeps a minute at least, however close the times or early the next bedtime.
  const slots: Slot[] = []
  for (const [index, { minute: _, ...manner }] of [...usualDaysOf(persona)(kind).entries()].reverse()) {
    const endsAt = slots[0]?.startsAt ?? startOf(addDays(date, 1), 0, basis)
    const startsAt = Math.min(startOf(date, index, basis), index === 0 ? Infinity : endsAt - MINUTE)
    const { doing: doings, presence } = place ? doingAway(manner.id, place, persona) : manner
    const doing = doings.at((ordinal + hash(seed, manner.id)) % doings.length) ?? ''
    slots.unshift({ startsAt, endsAt, ...manner, doing, presence })
  }
  const slot = Object.fromEntries(slots.map((one) => [one.id, one])) as LivedDay['slot']
  return { date, place, slots, slot, kind, holiday, makeUp }
}

const livedDaysOf = memoOn(
  (persona: Persona, { seed, settings, days }: Scene) =>
    memo(DAYS_CACHED, (date: string) => layOut(date, { persona, seed, settings, days })),
  ({ seed, settings, days }) => [seed, settings.timeZone, settings.shiftHours, days?.trips],
)

export const livedDay = (date: string, scene: Scene): LivedDay => livedDaysOf(scene.persona, scene)(date)

/** The date as her routine counts it: a night owl at 01:00 is still in the day before. */
export const routineDate = ({ at, date, settings }: Scene): string =>
  settings.shiftHours === 0 ? date : localTime(at - settings.shiftHours * HOUR, settings.timeZone).date

/** The day of her routine's date. */
export const dayAt = (scene: Scene): LivedDay => livedDay(routineDate(scene), scene)

/** The day whose slots hold an instant. Near midnight it can differ from `dayAt`, as a day starts at bedtime. */
export function dayAround(scene: Scene, at = scene.at): LivedDay {
  let day = livedDay(at === scene.at ? scene.date : localTime(at, scene.settings.timeZone).date, scene)
  while (at < day.slot.sleep.startsAt) day = livedDay(addDays(day.date, -1), scene)
  while (at >= day.slot.sleepy.endsAt) day = livedDay(addDays(day.date, 1), scene)
  return day
}

export const timeline = (scene: Scene): readonly Slot[] => dayAround(scene).slots

export function slotAt(scene: Scene): Slot {
  const day = dayAround(scene)
  return day.slots.find((slot) => scene.at < slot.endsAt) ?? day.slot.sleepy
}

/** Milliseconds asleep. A long gap is estimated from its last week. */
export function sleepBetween(from: number, to: number, scene: Scene): number {
  if (to <= from) return 0
  if (to - from > MEASURED) return (sleepBetween(to - 7 * DAY, to, scene) * (to - from)) / (7 * DAY)
  let asleep = 0
  for (let day = dayAround(scene, to); ; day = livedDay(addDays(day.date, -1), scene)) {
    const { startsAt, endsAt } = day.slot.sleep
    asleep += Math.max(0, Math.min(to, endsAt) - Math.max(from, startsAt))
    if (startsAt <= from) return asleep
  }
}
