/** A recurrence rule of RFC 5545, with the Chinese calendar of RFC 7529 and `X-DAYS` for working days. */
import { memo } from '../../base/memo.js'
import { ShapeError } from '../../base/shape.js'
import { phrase, type Words } from '../../language/index.js'
import type { Weekday } from '../../language/recurrence.js'
import { quote } from '../../text/quote.js'

const FREQUENCIES = ['MINUTELY', 'HOURLY', 'DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'] as const
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA']

/** Each reader gives nothing for a value that it refuses. */
type Reader<T> = (written: string) => T | undefined

const word =
  <const W extends string>(...words: W[]): Reader<W> =>
  (written) =>
    words.find((each) => each === written)

/** Where a number may be negative it counts from the end, and 0 means nothing. */
const whole =
  (least: number, most: number): Reader<number> =>
  (written) => {
    const value = /^[+-]?\d+$/.test(written) ? Number(written) : Number.NaN
    return value >= least && value <= most && (value !== 0 || least === 0) ? value : undefined
  }

const some =
  <T>(read: Reader<T>): Reader<readonly T[]> =>
  (written) => {
    const values = [...new Set(written.split(','))].map(read)
    return values.every((value) => value !== undefined) ? values : undefined
  }

const weekday: Reader<Weekday> = (written) => {
  const [day, nth] = [WEEKDAYS.indexOf(written.slice(-2)), whole(-53, 53)(written.slice(0, -2))]
  return day >= 0 && (nth || written.length === 2) ? { day, nth } : undefined
}

/** `5L`, the leap month after the fifth, is 5.5. */
const month: Reader<number> = (written) => {
  const number = whole(1, 12)(written.replace(/L$/, ''))
  return number && number + (written.endsWith('L') ? 0.5 : 0)
}

const PARTS = {
  RSCALE: word('GREGORIAN', 'CHINESE'),
  FREQ: word(...FREQUENCIES),
  INTERVAL: whole(1, 10_000),
  COUNT: whole(1, 10_000),
  UNTIL: (written: string) => (/^\d{8}(?:T\d{6}Z?)?$/.test(written) ? written : undefined),
  BYMONTH: some(month),
  BYMONTHDAY: some(whole(-31, 31)),
  BYDAY: some(weekday),
  BYHOUR: some(whole(0, 23)),
  BYMINUTE: some(whole(0, 59)),
  BYSECOND: whole(0, 0),
  BYSETPOS: some(whole(-366, 366)),
  WKST: (written: string) => (written.length === 2 ? weekday(written)?.day : undefined),
  /** `BACKWARD`: a day that a month lacks is its last, and a leap month that a year lacks is the plain one. */
  SKIP: word('OMIT', 'BACKWARD'),
  'X-DAYS': word('WORK', 'OFF'),
}

export type RulePart = keyof typeof PARTS
export type Rule = { readonly [P in RulePart]?: NonNullable<ReturnType<(typeof PARTS)[P]>> } & {
  readonly FREQ: (typeof FREQUENCIES)[number]
}

export const isSubDaily = ({ FREQ }: Rule): boolean => FREQ === 'HOURLY' || FREQ === 'MINUTELY'

const partsOf = (written: string): string[] =>
  written
    .normalize('NFKC')
    .toUpperCase()
    .replace(/\s/g, '')
    .replace(/^RRULE:/, '')
    .split(';')
    .filter(Boolean)

/** The rule as it is stored, without some of its parts. */
export const withoutParts = (written: string, ...names: RulePart[]): string =>
  partsOf(written)
    .filter((part) => !names.some((name) => part.startsWith(`${name}=`)))
    .join(';')

const ruleError = (say: (words: Words['timing']) => string): ShapeError =>
  new ShapeError(
    'rrule',
    phrase(({ timing }) => say(timing)),
  )

/** Throws a `ShapeError` that names the part at fault. */
export const readRule = memo(500, (written: string): Rule => {
  const read: Record<string, unknown> = {}
  for (const part of partsOf(written)) {
    const [name = '', value = '', more] = part.split('=')
    const isKnown = Object.hasOwn(PARTS, name) && !(name in read) && more === undefined
    read[name] = isKnown ? PARTS[name as RulePart](value) : undefined
    if (read[name] === undefined) throw ruleError((words) => words.badPart(quote(part, 40)))
  }
  if (!read.FREQ) throw ruleError((words) => words.noFrequency)
  const rule = read as Rule
  const misfit =
    (rule.COUNT && rule.UNTIL && ['COUNT', 'UNTIL']) ||
    (rule.BYSETPOS && isSubDaily(rule) && ['BYSETPOS', rule.FREQ]) ||
    (rule.BYDAY?.some(({ nth }) => nth) && !['MONTHLY', 'YEARLY'].includes(rule.FREQ) && ['BYDAY=2TU', rule.FREQ]) ||
    (rule.BYMONTH?.some((each) => each % 1) && rule.RSCALE !== 'CHINESE' && ['BYMONTH=5L', 'GREGORIAN'])
  if (misfit) throw ruleError((words) => words.misfit(misfit))
  return rule
})

export const weeklyRule = (days: readonly number[]): string =>
  `FREQ=WEEKLY;BYDAY=${days.map((day) => WEEKDAYS[day]).join()}`

/** Somebody who asks for the 31st of every month expects it in February too, where RFC 5545 would leave it out. */
export const inShortMonthsToo = (written: string): string =>
  /FREQ=(?:MONTH|YEAR)LY/i.test(written) && !/SKIP=/i.test(written) ? `${written};SKIP=BACKWARD` : written
