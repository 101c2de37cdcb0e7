/** The days, weeks, months and years that a search can name: 22 February 2027, Feb 22, last year. */
import type * as zh from '../../zh/patterns/periods.js'
import { MONTHS } from '../dates.js'
import { COUNT, count } from './times.js'

const NAMES = MONTHS.map((name) => name.toLowerCase())
const MONTH = `(?<![a-z])(${NAMES.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)(?![a-z])\\.?`
const NTH = '(?<!\\d)(\\d\\d?)(?!\\d)(?:st|nd|rd|th)?'
const YEAR = '(?:,?[- ]?(?:of )?(\\d{4})\\b|,? (last|this) year)?'

const date = (month: string, day: string, year: string, step: string) => ({
  year: Number(year) || undefined,
  yearsAgo: step ? Number(step === 'last') : undefined,
  month: NAMES.findIndex((name) => name.startsWith(month)) + 1,
  day: day ? Number(day) : undefined,
})

export const periods: typeof zh.periods = {
  forms: [
    [`${NTH}[- ]?(?:of )?${MONTH}${YEAR}`, (day, month, year, step) => date(month, day, year, step)],
    [`\\b(\\d{4}),? ${MONTH}(?: ${NTH})?`, (year, month, day) => date(month, day, year, '')],
    [`(?:last )?${MONTH}(?:[- ]?(?:the )?${NTH})?${YEAR}`, date],
    // The month is first, unless it cannot be.
    [
      '\\b(\\d\\d?)[-/.](\\d\\d?)[-/.](\\d{4})\\b',
      (a, b, year) => ({ year: +year, ...(+a > 12 ? { day: +a, month: +b } : { month: +a, day: +b }) }),
    ],
    ['\\b(this|last) (week|month|year)\\b(?! on)', (step, unit) => ({ [`${unit}sAgo`]: Number(step === 'last') })],
    [`\\b${COUNT} (day|month|year)s? ago`, (many, unit) => ({ [`${unit}sAgo`]: count(many) })],
    ['\\blast weekend', () => ({ weeksAgo: 1, weekend: true })],
    ['^(?:on )?the (\\d\\d?)(?:st|nd|rd|th)$', (day) => ({ day: +day })],
    ['\\bin ((?:19|20)\\d\\d)$', (year) => ({ year: +year })],
    ['\\bday before yesterday', () => ({ daysAgo: 2 })],
    ['\\blast night', () => ({ daysAgo: 1 })],
  ],
  says: {
    sameDay: /^ today/,
    talk: /\b(?:conversation|message|say|talk|tell|chat|chatt)(?:s|ed|ing)?\b/g,
    quoted: /"[^"]+"/g,
  },
}
