/** Civil dates (`YYYY-MM-DD`) and minutes of the day in a named zone. Nothing here reads the clock or `TZ`. */

import type { Language } from '../language/phrase.js'
import { memo } from './memo.js'
import { number, type Shape, scalar } from './shape.js'

export { zoneShape } from './zones.js'

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
export const DAY_MINUTES = 1440

export interface LocalTime {
  readonly date: string
  /** Minutes since midnight, 0-1439. */
  readonly minute: number
}

/** A turn asks for the same few days many times over, and both `Intl` and `toISOString` are slow. */
function byDay<T>(compute: (startsAt: number) => T): (at: number) => T {
  const ofDay = memo(500, (day: number) => compute(day * DAY))
  return (at) => ofDay(Math.floor(at / DAY))
}

const offsetsOf = memo(500, (timeZone: string): ((at: number) => number) => {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
  const exactly = (at: number): number => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(at)) ?? []
    return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE)
  }
  const atMidnight = byDay(exactly)
  // No zone changes its offset twice in a day.
  return (at) => (atMidnight(at) === atMidnight(at + DAY) ? atMidnight(at) : exactly(at))
})

const dateOf = byDay((utc) => new Date(utc).toISOString().slice(0, 10))

export function localTime(at: number, zone: string): LocalTime {
  const wall = at + offsetsOf(zone)(at)
  return { date: dateOf(wall), minute: Math.floor((((wall % DAY) + DAY) % DAY) / MINUTE) }
}

/** A time on a wall clock, in no zone: minutes since that clock showed 1970-01-01 00:00. */
export type Wall = number

/** Days since 1970-01-01. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY
export const dateOfDay = (day: number): string => dateOf(day * DAY)
export const dayOf = (wall: Wall): number => Math.floor(wall / DAY_MINUTES)
export const minuteOf = (wall: Wall): number => wall - dayOf(wall) * DAY_MINUTES
export const wallAt = (date: string, minute: number): Wall => dayNumber(date) * DAY_MINUTES + minute
export const wallOf = (at: number, zone: string): Wall => Math.floor((at + offsetsOf(zone)(at)) / MINUTE)

/** As in RFC 5545, a time that daylight saving doubles is the first, and one that it skips comes after the change. */
export function instantOf(wall: Wall, zone: string): number {
  const [shown, offsetAt] = [wall * MINUTE, offsetsOf(zone)]
  const [before, after] = [offsetAt(shown - DAY), offsetAt(shown + DAY)]
  return shown - ([before, after].find((offset) => offsetAt(shown - offset) === offset) ?? before)
}

/** When the zone's clocks show `minute` on `date`. The minute may lie outside 0-1439. */
export const instant = (date: string, minute: number, zone: string): number => instantOf(wallAt(date, minute), zone)

export const addDays = (date: string, days: number): string => dateOf(Date.parse(date) + days * DAY)
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY

/** 0 is Sunday. */
export const weekdayOf = (date: string): number => new Date(Date.parse(date)).getUTCDay()

/** Time gone by, which is none when the clock has jumped back. */
export const elapsed = (since: number, now: number): number => Math.max(0, now - since)

const pad = (part: number): string => String(part).padStart(2, '0')

/** `07:05` */
export const clockText = (minute: number): string => `${pad(Math.floor(minute / 60))}:${pad(minute % 60)}`

export const MONTHS = 'January February March April May June July August September October November December'.split(' ')
export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']

/** `3月2日`, `2 March` */
export function dateText(date: string, language: Language = 'zh'): string {
  const [month, day] = [Number(date.slice(5, 7)), Number(date.slice(8))]
  return language === 'zh' ? `${month}月${day}日` : `${day} ${MONTHS[month - 1]}`
}

/** `周一`, `Monday` */
export const weekdayText = (date: string, language: Language = 'zh'): string =>
  language === 'zh' ? `周${'日一二三四五六'[weekdayOf(date)]}` : `${WEEKDAYS[weekdayOf(date)]}`

/** Reads `7:05` or `07：05` as a minute of the day. */
export function readClock(written: unknown): number | undefined {
  const match = typeof written === 'string' && /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(written.normalize('NFKC').trim())
  return match ? Number(match[1]) * 60 + Number(match[2]) : undefined
}

/** Written `HH:MM`, read as a minute of the day. */
export const clockShape: Shape<number> = scalar(
  { zh: ' 00:00 到 23:59 的时刻', en: 'a time from 00:00 to 23:59' },
  { type: 'string', pattern: '^([01]?\\d|2[0-3]):[0-5]\\d$' },
  readClock,
)

const HOUR_OF_DAY = /^(?:次日|第二天)?(\d\d?)(?:[:.点點时時](\d\d|半)?分?)?(am|pm)?$/

/** One end of a stretch of the day: `22:00`, `22`, `22点半`, `10pm`, or `24:00`. */
function readEnd(written: string): number | undefined {
  const [, hours, minutes = '0', half] = HOUR_OF_DAY.exec(written) ?? []
  const [hour, minute] = [Number(hours), minutes === '半' ? 30 : Number(minutes)]
  const end = (half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour) * 60 + minute
  return minute < 60 && end <= 24 * 60 && !(half && hour > 12) ? end : undefined
}

/** A stretch of the day, which may cross midnight. Gives it as `23:00-08:00`. */
export const hoursShape: Shape<string> = scalar(
  { zh: ' 23:00-08:00 这样的时段', en: 'hours such as 23:00-08:00' },
  { type: 'string' },
  (value) => {
    const typed = typeof value === 'string' ? value.normalize('NFKC').toLowerCase().replace(/\s/g, '') : ''
    const [from, to, ...more] = typed.split(/[-–—~〜到至]+|to/).map(readEnd)
    if (from === undefined || to === undefined || more.length > 0) return undefined
    // Equal ends mean no hours at all, so the whole day stops a minute short.
    const end = to - from === 24 * 60 ? to - 1 : to
    return [from, end].map((minute) => clockText(minute % (24 * 60))).join('-')
  },
)

/** Epoch milliseconds that a date can be made of. */
export const instantShape: Shape<number> = number(-1e15, 1e15)

/** Only with the year first is the order of month and day certain. */
const YEAR_FIRST = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/

export function readDate(typed: unknown, earliest = '1970'): string | undefined {
  const [, year, month, day] = (typeof typed === 'string' && YEAR_FIRST.exec(typed.normalize('NFKC').trim())) || []
  const date = `${year}-${pad(Number(month))}-${pad(Number(day))}`
  return year && date >= earliest && Date.parse(date) < Infinity && addDays(date, 0) === date ? date : undefined
}

export const dateShape: Shape<string> = scalar(
  { zh: ' 2027-03-02 这样的日期', en: 'a date such as 2027-03-02' },
  { type: 'string', format: 'date' },
  readDate,
)

/** A date, a time of day, or both, on some clock that the reader knows. */
export interface Stamp {
  readonly date?: string
  readonly minute?: number
}

/** `2027-03-02T21:00` or `2027-03-02 21:00`, or either half. Seconds are dropped. A birthday may lie far back. */
export function readStamp(written: unknown): Stamp | undefined {
  const parts =
    typeof written === 'string'
      ? written
          .normalize('NFKC')
          .trim()
          .split(/[\sTt]+/)
      : []
  const [date, minute] = [readDate(parts[0], '1921'), readClock(parts.at(-1)?.replace(/^(\d+:\d\d):\d\d$/, '$1'))]
  const understood = Number(date !== undefined) + Number(minute !== undefined)
  return understood > 0 && understood === parts.length ? { date, minute } : undefined
}

export const stampShape: Shape<Stamp> = scalar(
  { zh: ' 2027-03-02T21:00 这样不带时区的时间', en: 'a local time such as 2027-03-02T21:00' },
  { type: 'string' },
  readStamp,
)

/** `2027-03-02T21:00` */
export const stampText = (wall: Wall): string => `${dateOfDay(dayOf(wall))}T${clockText(minuteOf(wall))}`
