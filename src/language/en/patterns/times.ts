/** English words of time: tomorrow at 3pm, in twenty minutes, every Monday, Christmas Eve. */
import { NONE } from '../../notation.js'
import type { Day, Festival, Form, Repeat, TimeGrammar, TimePhrase } from '../../times.js'
import { dates, MONTHS, WEEKDAYS } from '../dates.js'

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/)
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety']
const PARTS: Record<string, TimePhrase['part']> = {
  morning: { period: 'morning', hour: 8 },
  afternoon: { period: 'afternoon', hour: 15 },
  evening: { period: 'evening', hour: 20 },
  night: { period: 'evening', hour: 20 },
}
const FESTIVALS: Record<string, Festival> = {
  'christmas eve': { month: 12, day: 24 },
  christmas: { month: 12, day: 25 },
  "new year['’]?s eve": { month: 12, day: 31 },
  "new year['’]?s": { month: 1, day: 1 },
  "valentine['’]?s": { month: 2, day: 14 },
  halloween: { month: 10, day: 31 },
  '(?:chinese|lunar) new year': { month: 1, day: 1, lunar: true },
}

const WORD = `(?:${TENS.join('|')})(?:[- ](?:${UNITS.slice(1, 10).join('|')}))?|${UNITS.toReversed().join('|')}`
export const COUNT = `(\\d{1,3}(?:\\.\\d)?|${WORD}|an?|a couple(?: of)?|a few)`
const HOUR = `(\\d{1,2}|${UNITS.slice(1, 13).join('|')})`
const NAME = `(?:${WEEKDAYS.join('|').toLowerCase()}|mon|tues?|wed|thurs?|thu|fri)`
const AND_OTHERS = `(?:,? (?:and |& )?${NAME}s?)*`
const MONTH = `(${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`.toLowerCase()).join('|')}|sept)`
const NTH = '(\\d{1,2})(?:st|nd|rd|th)?'
const AT = '(?:(?:at|by|around|about|before|@) ?)'
const PART = `(${Object.keys(PARTS).join('|')})`

/** 0 for an empty group. */
export function count(said: string): number {
  if (!/^[a-z]/.test(said)) return Number(said)
  if (/^an?\b/.test(said)) return said.includes('couple') ? 2 : said.includes('few') ? 3 : 1
  const worth = (word: string): number => (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : UNITS.indexOf(word))
  return said.split(/[- ]/).reduce((sum, word) => sum + worth(word), 0)
}

const indexIn = (names: string[], said: string): number =>
  names.findIndex((name) => name.toLowerCase().startsWith(said))
const every = (unit: Repeat['every'], ...on: number[]): TimePhrase => ({ repeat: { every: unit, on } })
const onDate = (date: string): string => `on ${dates.date(date)}`
const relative = (day: Day, several = false): TimePhrase => ({ day, dated: onDate, several })
const near = (days: number): TimePhrase => relative({ kind: 'near', days })
const weekday = (name: string, weeks?: number): TimePhrase =>
  relative({ kind: 'weekday', weekday: (indexIn(WEEKDAYS, name) + 6) % 7, weeks })
const date = (month: string, day: string): TimePhrase => ({
  day: { kind: 'date', month: indexIn(MONTHS, month) + 1, day: Number(day) },
})
const clock = (hour: number, minute: number, exact = hour > 12 || hour === 0): TimePhrase => ({
  clock: { hour, minute, exact },
})

const TODAY: Day = { kind: 'near', days: 0 }

const FORMS: readonly Form[] = [
  ['(?:every|each) work(?:ing)? ?day', () => every('workdays')],
  ['(?:every|each) week ?day|on weekdays', () => every('weekly', 1, 2, 3, 4, 5)],
  [
    `((?:every|each) ${NAME}${AND_OTHERS}|on ${NAME}s${AND_OTHERS})`,
    (said) =>
      every('weekly', ...WEEKDAYS.flatMap((name, day) => (said.includes(name.slice(0, 3).toLowerCase()) ? day : []))),
  ],
  [`(?:every|each) ${PART}|nightly`, (part) => ({ repeat: { every: 'daily', on: [] }, part: PARTS[part || 'night'] })],
  ['(?:every|each) ?day|daily', () => every('daily')],
  [
    `(?:on )?the ${NTH} of (?:every|each) month|(?:every|each) month on the ${NTH}`,
    (a, b) => every('monthly', Math.min(31, Number(a || b) || 1)),
  ],
  ['(?:at )?the end of (?:every|each) month', () => every('monthly', -1)],

  ['(?:the )?day after tomorrow', () => near(2)],
  ['tomorrow|tmrw?', () => near(1)],
  ['yesterday', () => near(-1)],
  ['tonight', () => ({ day: TODAY, dated: (on) => `${onDate(on)} at night`, part: PARTS.night, tonight: true })],
  ['today', () => near(0)],
  [`(?:on )?${MONTH}\\.? (?:the )?${NTH}(?!:)`, (month, day) => date(month, day)],
  [`(?:on )?(?:the )?${NTH} (?:of )?${MONTH}`, (day, month) => date(month, day)],
  ['on the (\\d{1,2})(?:st|nd|rd|th)', (day) => ({ day: { kind: 'dayOfMonth', day: Number(day) } })],
  [`next week(?: on)? (${NAME})|(?:on )?(${NAME}) next week|next (${NAME})`, (a, b, c) => weekday(a || b || c, 1)],
  [`last (${NAME})`, (name) => weekday(name, -1)],
  [`(?:on |this (?:coming )?)?(${NAME})`, (name) => weekday(name)],
  ['(?:this|(next)) weekend', (next) => relative({ kind: 'weekend', weekday: 5, weeks: next ? 1 : 0 }, true)],
  [
    '(?:at |by )?(?:the )?end of (?:the |this |(next) )?month',
    (next) => relative({ kind: 'monthEnd', months: next ? 1 : undefined }, true),
  ],
  [
    `in ${COUNT} (?:day|(week)|(month))s?`,
    (many, weeks, months) => ({
      day: months
        ? { kind: 'monthsLater', months: count(many) }
        : { kind: 'daysLater', days: count(many) * (weeks ? 7 : 1) },
      // A large number is as often a span: twice in 90 days.
      dated: /\d\d/.test(many) ? undefined : onDate,
      several: true,
    }),
  ],
  ...Object.entries(FESTIVALS).map(
    ([name, festival]): Form => [
      `(?:on |at )?${name}(?: day)?`,
      () => ({ day: { kind: 'festival', festival }, part: name.endsWith(' eve') ? PARTS.night : undefined }),
    ],
  ),

  [
    `${COUNT} ?(?:(h(?:ou)?rs?)|min(?:ute)?s?) (?:before(?:hand)?|early|earlier|ahead)`,
    (many, hours) => ({ ahead: Math.round(count(many) * (hours ? 60 : 1)) }),
  ],
  ['(?:in |for )?half an hour', () => ({ length: 30 })],
  [
    `(?:in |for (?:the next |another )?|after )(?:about |like )?${COUNT} ?(?:(h(?:ou)?rs?|h)(?:( and a half)|(?: and)? ?${COUNT} ?m(?:in(?:ute)?s?)?)?|min(?:ute)?s?|m)(?: from now)?`,
    (many, hours, half, more) => ({ length: Math.round(count(many) * (hours ? 60 : 1) + (half ? 30 : count(more))) }),
  ],
  ['in a (?:bit|while|little while)', () => ({ soon: true })],

  [`${AT}?half past ${HOUR}`, (hour) => clock(count(hour), 30)],
  [`${AT}?(?:a )?quarter past ${HOUR}`, (hour) => clock(count(hour), 15)],
  [`${AT}?(?:a )?quarter to ${HOUR}`, (hour) => clock(count(hour) - 1 || 12, 45)],
  [
    `${AT}?${HOUR}(?:[:.]([0-5]\\d))? ?(?:a|(p))\\.?m`,
    (hour, minute, pm) => clock((count(hour) % 12) + (pm ? 12 : 0), count(minute), true),
  ],
  // Straight after a word in another script, 8:30 belongs to that language.
  [
    `(?<![^\\s -~])${AT}?(\\d{1,2}):([0-5]\\d)`,
    (hour, minute) => clock(count(hour), count(minute), hour.startsWith('0') || undefined),
  ],
  [
    `(?:${AT}|(?<=until |till |til |(?:it|that|back|forward) to |make it |^ it (?=\\d+$)))${HOUR}(?: (thirty|fifteen|forty[- ]five))?(?: o['’]?clock)?(?! (?:of|people|more|percent))|${HOUR} o['’]?clock`,
    (hour, minute, bare) => clock(count(hour || bare), count(minute)),
  ],
  [`${AT}?(?:noon|midday|lunchtime)`, () => clock(12, 0, true)],
  [`${AT}?midnight`, () => ({ clock: { hour: 12, minute: 0, exact: false }, part: PARTS.night })],
  [`this ${PART}`, (part) => ({ day: TODAY, part: PARTS[part] })],
  [`(?:in the |at |(?<=day |tomorrow |until |till ))${PART}`, (part) => ({ part: PARTS[part] })],
  ['before bed|at bedtime', () => ({ part: { period: 'evening', hour: 22.5 } })],
]

export const times: TimeGrammar = {
  mayNameTime: /[a-z]/,
  foreign: /\p{sc=Han}/u,
  layers: [FORMS.map(([pattern, read]) => [`\\b(?:${pattern})\\b`, read])],
  overlapping: [],
  lookalike: NONE,
  past: /\b(?:was|were|had|went|did|last|yesterday)\b/,
  // A habit's days are read as a repeat, so a weekday beside it is a single day.
  habit: NONE,
  greeting: NONE,
  isSearched: true,
}
