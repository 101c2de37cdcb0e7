/** The times of an item, from the words that named them or as a model wrote them. */
import { DAY, DAY_MINUTES, HOUR, instant, type LocalTime, localTime, MINUTE, type Stamp } from '../../base/time.js'
import { readStamp } from '../../base/time-shapes.js'
import type { Repeat } from '../../language/times.js'
import { isOneTime, type Moment, readMoment } from '../../text/time/moment.js'
import { phrasesIn, splitTime } from '../../text/time/scan.js'
import type { Scene } from '../scene.js'
import { inShortMonthsToo, weeklyRule } from './rule.js'
import type { Item } from './state.js'

const HALF_DAY = DAY_MINUTES / 2
/** For a day that was named without an hour. */
export const USUAL_MINUTE = 9 * 60
/** A quiet for "tonight" or "today" lasts until this minute of the next morning. */
const MORNING = 8 * 60
/** How long they are taken to be at the wheel or in the air, if they do not say. */
export const BUSY_FOR = 3 * HOUR
/** How long a big day is taken to last from its hour, and the minutes between which one without an hour does. */
const BIG_DAY = { lasts: 2 * HOUR, longest: 30 * DAY, from: 8 * 60, until: 17 * 60 + 30 }

/** A schedule as a writer gives it. In a change to an item, what is left out stays, and `''` or `null` clears. */
export interface When {
  /** An instant, or local times. The rule repeats each of them, and with no rule each comes once. */
  readonly start?: number | readonly Stamp[]
  readonly zone?: string
  /** RFC 5545. */
  readonly rrule?: string
  /** The last day or time, in place of the rule's `UNTIL`. */
  readonly until?: Stamp | null
}

export type Span = Pick<Item, 'at' | 'until' | 'allDay'>

export const userTime = (at: number, scene: Scene): LocalTime => localTime(at, scene.userZone)

/** Reads words of time on the user's clock as it stood at `saidAt`. */
export const momentOf = (when: string, saidAt: number, scene: Scene, near?: string): Moment | undefined =>
  readMoment(when, userTime(saidAt, scene), near)

/** The date, if the words name just one day. */
export function dayNamed(words: string, scene: Scene): string | undefined {
  const isOne = isOneTime(words) && splitTime(words).rest === '' && !phrasesIn(words).some(({ several }) => several)
  return isOne ? momentOf(words, scene.at, scene)?.date : undefined
}

/** The rule for a repeat. `late`: the hour lies that many days on, as Friday at midnight is the first minute of Saturday. */
function ruleFor({ every, on }: Repeat, late: number): string | undefined {
  if (every === 'daily') return 'FREQ=DAILY'
  if (every === 'weekly') return weeklyRule(on.map((day) => (((day + late) % 7) + 7) % 7))
  if (late !== 0) return undefined
  return every === 'workdays' ? 'FREQ=DAILY;X-DAYS=WORK' : inShortMonthsToo(`FREQ=MONTHLY;BYMONTHDAY=${on}`)
}

/** The start and rule for a moment. Nothing if it has no hour that is still to come, but an exact time may have passed. */
export function timingOf(moment: Moment, saidAt: number, scene: Scene): { start: number; rrule?: string } | undefined {
  const { after, date, repeat, rough, ahead = 0 } = moment
  if (after) return { start: saidAt + after * MINUTE }
  if (date === undefined && moment.minute === undefined && !repeat) return undefined
  const minute = (moment.minute ?? USUAL_MINUTE) - ahead
  const day = date ?? userTime(saidAt, scene).date
  const on = (days: number): number => instant(day, minute + days * DAY_MINUTES, scene.userZone)
  if (repeat) {
    const late = Math.floor(minute / DAY_MINUTES)
    const rrule = ruleFor(repeat, late)
    return rrule ? { start: on(-late) > saidAt ? on(-late) : on(1 - late), rrule } : undefined
  }
  if (on(0) > saidAt) return { start: on(0) }
  if ((rough || moment.minute === undefined) && day === date) return undefined
  return { start: on(date || ahead ? 0 : 1) }
}

/** An instant at a new day or hour, keeping whichever of the two is not named. A leading + moves it by a length. */
export function retimed(at: number, when: string, scene: Scene): number | undefined {
  const old = userTime(at, scene)
  const moment = momentOf(when, scene.at, scene, old.date)
  if (!moment || moment.repeat) return undefined
  if (moment.after && !when.startsWith('+')) return timingOf(moment, scene.at, scene)?.start
  const named = moment.minute ?? old.minute + (moment.after ?? -(moment.ahead ?? 0))
  // 下午三点, moved to 四点, is still in the afternoon.
  const nearest = (named % HALF_DAY) + (Math.abs((named % HALF_DAY) - old.minute) > HALF_DAY / 2 ? HALF_DAY : 0)
  const moved = instant(moment.date ?? old.date, moment.either ? nearest : named, scene.userZone)
  return moved > scene.at || moment.date ? moved : timingOf(moment, scene.at, scene)?.start
}

/** When a quiet ends. A part of the day is kept to its end, and an evening or a whole day until the next morning. */
export function quietUntil(moment: Moment, saidAt: number, scene: Scene): number | undefined {
  const { after, minute, end, rough } = moment
  if (after) return saidAt + after * MINUTE
  const now = userTime(saidAt, scene)
  const date = moment.date ?? now.date
  if (minute !== undefined && !rough)
    return timingOf({ date: moment.date, minute: end ?? minute }, saidAt, scene)?.start
  const partEnds = [12, 14, 18].map((hour) => hour * 60).find((ends) => minute !== undefined && minute < ends)
  const tonight = date === now.date && now.minute < MORNING / 2 && minute !== undefined
  const until = instant(date, tonight ? MORNING : (partEnds ?? DAY_MINUTES + MORNING), scene.userZone)
  return until > saidAt ? until : until + DAY
}

/** A time as a model writes it: `2027-03-02 15:00`, or only the day, or with a `day` given only the hour. */
export function writtenTime(written: string | undefined, day?: string): { date: string; minute?: number } | undefined {
  const { date = day, minute } = readStamp(written) ?? { date: '' }
  return date ? { date, minute } : undefined
}

/** The instant of a `writtenTime`, if it has an hour. */
export function writtenInstant(written: string | undefined, scene: Scene, day?: string): number | undefined {
  const { date, minute } = writtenTime(written, day) ?? {}
  return date && minute !== undefined ? instant(date, minute, scene.userZone) : undefined
}

/** When a big day begins and ends, from the times that a model wrote. Nothing if it is long over. */
export function bigDayTiming(written: { at?: string; until?: string }, scene: Scene): Span | undefined {
  const start = writtenTime(written.at)
  if (!start) return undefined
  const at = instant(start.date, start.minute ?? BIG_DAY.from, scene.userZone)
  const end = writtenTime(written.until, start.date)
  const named = end && instant(end.date, end.minute ?? BIG_DAY.until, scene.userZone)
  const usual = start.minute === undefined ? instant(start.date, BIG_DAY.until, scene.userZone) : at + BIG_DAY.lasts
  const until = named && named > at && named - at < BIG_DAY.longest ? named : usual
  // They are not busy for the whole of a journey of days.
  const allDay = start.minute === undefined || until - at > DAY / 2
  return until > scene.at - DAY / 2 ? { at, until, ...(allDay && { allDay }) } : undefined
}
