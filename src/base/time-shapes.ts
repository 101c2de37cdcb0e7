/** Reads dates and times of day in the fixed formats of config files, tool arguments and model JSON. */
import { phrasesOf } from '../language/index.js'
import { PATTERNS } from '../language/patterns.js'
import { number, type Shape, scalar } from './shape.js'
import { addDays, clockText, DAY_MINUTES, type Stamp } from './time.js'

const FORMATS = phrasesOf(({ timeFormats }) => timeFormats)
const CLOCK = /^([01]?\d|2[0-3]):([0-5]\d)$/
/** Only with the year first is the order of month and day certain. */
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/

/** Empty for anything but text. */
const typed = (value: unknown): string => (typeof value === 'string' ? value.normalize('NFKC').trim() : '')

/** Rewrites any language's own marks in a date or in hours as the usual ones. */
const inDigits = (text: string, kind: 'date' | 'hours'): string =>
  Object.values(PATTERNS).reduce((now, { inDigits }) => inDigits[kind](now), text)

/** Reads `7:05` or `07：05` as a minute of the day. */
export function readClock(written: unknown): number | undefined {
  const match = CLOCK.exec(typed(written))
  return match ? Number(match[1]) * 60 + Number(match[2]) : undefined
}

export function readDate(written: unknown, earliest = '1970'): string | undefined {
  const [, year, month, day] = YEAR_FIRST.exec(inDigits(typed(written), 'date')) ?? []
  const date = `${year}-${month?.padStart(2, '0')}-${day?.padStart(2, '0')}`
  return year && date >= earliest && Date.parse(date) < Infinity && addDays(date, 0) === date ? date : undefined
}

/** `2027-03-02T21:00` or `2027-03-02 21:00`, or either half. Seconds are dropped. A birthday may lie far back. */
export function readStamp(written: unknown): Stamp | undefined {
  const parts = typed(written).split(/[\sTt]+/)
  const [date, minute] = [readDate(parts[0], '1921'), readClock(parts.at(-1)?.replace(/^(\d+:\d\d):\d\d$/, '$1'))]
  return Number(date !== undefined) + Number(minute !== undefined) === parts.length ? { date, minute } : undefined
}

/** One end of a stretch of the day: `22:00`, `22`, `10pm`, or `24:00`. */
function readEnd(written: string): number | undefined {
  const [, hours, minutes = '0', half] = /^(\d\d?)(?:[:.](\d\d)?)?(am|pm)?$/.exec(written) ?? []
  const [hour, minute] = [Number(hours), Number(minutes)]
  const end = (half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour) * 60 + minute
  return minute < 60 && end <= DAY_MINUTES && !(half && hour > 12) ? end : undefined
}

/** A stretch of the day, which may cross midnight. Gives it as `23:00-08:00`. */
function readHours(written: unknown): string | undefined {
  const digits = inDigits(typed(written).toLowerCase().replace(/\s/g, ''), 'hours')
  const [from, to, ...more] = digits.split(/[-–—~〜]+/).map(readEnd)
  if (from === undefined || to === undefined || more.length > 0) return undefined
  // Equal ends mean no hours at all, so the whole day stops a minute short.
  const end = to - from === DAY_MINUTES ? to - 1 : to
  return [from, end].map((minute) => clockText(minute % DAY_MINUTES)).join('-')
}

const CLOCK_SCHEMA = { type: 'string', pattern: '^([01]?\\d|2[0-3]):[0-5]\\d$' }

export const clockShape: Shape<number> = scalar(FORMATS.clock, CLOCK_SCHEMA, readClock)
export const hoursShape: Shape<string> = scalar(FORMATS.hours, { type: 'string' }, readHours)
export const dateShape: Shape<string> = scalar(FORMATS.date, { type: 'string', format: 'date' }, readDate)
export const stampShape: Shape<Stamp> = scalar(FORMATS.stamp, { type: 'string' }, readStamp)

/** Epoch milliseconds that a date can be made of. */
export const instantShape: Shape<number> = number(-1e15, 1e15)
