/** Reads dates and times of day in the fixed formats of config files, tool arguments and model JSON. */
import { number, type Shape, scalar } from './shape.js'
import { addDays, clockText, type Stamp } from './time.js'

export { zoneShape } from './zones.js'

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
export const instantShape: Shape<number> = {
  schema: { type: 'number', minimum: -1e15, maximum: 1e15 },
  // Built late while sentence tables still import base/time.ts, which loads this file before shape.ts.
  parse: (value, path) => (bounded ??= number(-1e15, 1e15)).parse(value, path),
}
let bounded: Shape<number> | undefined

/** Only with the year first is the order of month and day certain. */
const YEAR_FIRST = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/

export function readDate(typed: unknown, earliest = '1970'): string | undefined {
  const [, year, month, day] = (typeof typed === 'string' && YEAR_FIRST.exec(typed.normalize('NFKC').trim())) || []
  const date = `${year}-${month?.padStart(2, '0')}-${day?.padStart(2, '0')}`
  return year && date >= earliest && Date.parse(date) < Infinity && addDays(date, 0) === date ? date : undefined
}

export const dateShape: Shape<string> = scalar(
  { zh: ' 2027-03-02 这样的日期', en: 'a date such as 2027-03-02' },
  { type: 'string', format: 'date' },
  readDate,
)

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
