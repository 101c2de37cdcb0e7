/** Civil dates (`YYYY-MM-DD`) and minutes of the day in a named zone. Nothing here reads the clock or `TZ`. */

import { memo } from './memo.js'

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
export const DAY_MINUTES = 1440
/** Until this minute people have not been to bed, and "tomorrow" is the day that has already begun. */
export const NIGHT_ENDS = 4 * 60

export interface LocalTime {
  readonly date: string
  /** Minutes since midnight, 0-1439. */
  readonly minute: number
}

/** A date, a time of day, or both, on some clock that the reader knows. */
export interface Stamp {
  readonly date?: string
  readonly minute?: number
}

/** For each zone, its offset from UTC at an instant. `Intl` is slow, so it is asked only twice for a day that has no change. */
const offsetsOf = memo(500, (timeZone: string): ((at: number) => number) => {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
  const exactly = (at: number): number => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(at)) ?? []
    return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE)
  }
  // No zone changes its offset twice in a day.
  const allDay = memo(500, (day: number) => {
    const offset = exactly(day * DAY)
    return offset === exactly((day + 1) * DAY) ? offset : null
  })
  return (at) => allDay(Math.floor(at / DAY)) ?? exactly(at)
})

/** Days since 1970-01-01, and back. Both are cached, as a turn asks for the same few days many times over. */
export const dayNumber = memo(500, (date: string): number => Date.parse(date) / DAY)
export const dateOfDay = memo(500, (day: number): string => new Date(day * DAY).toISOString().slice(0, 10))

/** A time on a wall clock, in no zone: minutes since that clock showed 1970-01-01 00:00. */
export type Wall = number

export const dayOf = (wall: Wall): number => Math.floor(wall / DAY_MINUTES)
export const minuteOf = (wall: Wall): number => wall - dayOf(wall) * DAY_MINUTES
export const wallAt = (date: string, minute: number): Wall => dayNumber(date) * DAY_MINUTES + minute
export const wallOf = (at: number, zone: string): Wall => Math.floor((at + offsetsOf(zone)(at)) / MINUTE)

export function localTime(at: number, zone: string): LocalTime {
  const wall = wallOf(at, zone)
  return { date: dateOfDay(dayOf(wall)), minute: minuteOf(wall) }
}

/** As in RFC 5545, a time that daylight saving doubles is the first, and one that it skips comes after the change. */
export function instantOf(wall: Wall, zone: string): number {
  const [shown, offsetAt] = [wall * MINUTE, offsetsOf(zone)]
  const [before, after] = [offsetAt(shown - DAY), offsetAt(shown + DAY)]
  return shown - ([before, after].find((offset) => offsetAt(shown - offset) === offset) ?? before)
}

/** When the zone's clocks show `minute` on `date`. The minute may lie outside 0-1439. */
export const instant = (date: string, minute: number, zone: string): number => instantOf(wallAt(date, minute), zone)

export const addDays = (date: string, days: number): string => dateOfDay(Math.floor(dayNumber(date) + days))
export const daysBetween = (from: string, to: string): number => dayNumber(to) - dayNumber(from)

/** The weekday of a day's number, or of a date. 0 is Sunday. */
export const weekdayOn = (day: number): number => (((day + 4) % 7) + 7) % 7
export const weekdayOf = (date: string): number => weekdayOn(dayNumber(date))

/** Time gone by, which is none when the clock has jumped back. */
export const elapsed = (since: number, now: number): number => Math.max(0, now - since)

const pad = (part: number): string => String(part).padStart(2, '0')

/** `07:05` */
export const clockText = (minute: number): string => `${pad(Math.floor(minute / 60))}:${pad(minute % 60)}`

/** `2027-03-02T21:00` */
export const stampText = (wall: Wall): string => `${dateOfDay(dayOf(wall))}T${clockText(minuteOf(wall))}`
