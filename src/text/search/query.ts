/** Reads what is typed into a search: the past days that it names, and the words to look for. */
import { addDays, type LocalTime, weekdayOf } from '../../base/time.js'
import { readDate } from '../../base/time-shapes.js'
import { mergeLanguages, PATTERNS } from '../../language/patterns.js'
import type { NamedPeriod } from '../../language/times.js'
import { anySpelling, fold } from '../fold.js'
import { type Found, masked, scan } from '../time/scan.js'
import { hoursIn, type Period, period, periodIn } from './question.js'
import { content, ENDING, otherNames, SEARCH, stemOf } from './words.js'

const FORMS = Object.values(PATTERNS).flatMap(({ periods }) =>
  periods.forms.map(([pattern, read]) => [new RegExp(pattern), read] as const),
)
const SAYS = mergeLanguages(({ periods }) => periods.says)
/** 29 February can be eight years back. */
const MOST_TRIES = 9

const without = (text: string, ...forms: RegExp[]): string => forms.reduce((now, form) => now.replace(form, ' '), text)

/** The months since the year 0, as a year and a month. */
const monthOf = (count: number): string => `${Math.floor(count / 12)}-${(count % 12) + 1}`

/** Nothing if the calendar has no such day. */
function onCalendar(named: NamedPeriod, isSameDay: boolean, today: string): Period | undefined {
  const [thisYear = 0, thisMonth = 0, thisDay = 0] = today.split('-').map(Number)
  const { yearsAgo, monthsAgo, weeksAgo, daysAgo } = named
  if (daysAgo !== undefined) return period(today, -daysAgo)
  const skipped = named.weekend ? 5 : 0
  if (weeksAgo !== undefined) return period(today, skipped - 7 * weeksAgo - ((weekdayOf(today) + 6) % 7), 7 - skipped)
  const { month = isSameDay && yearsAgo ? thisMonth : undefined, day = isSameDay ? thisDay : undefined } = named
  if (month !== undefined && (month < 1 || month > 12)) return undefined
  const year = yearsAgo === undefined ? named.year : thisYear - yearsAgo
  const isWholeYear = year !== undefined && month === undefined
  const latest = 12 * (year ?? thisYear) + (isWholeYear ? 1 : (month ?? thisMonth - (monthsAgo ?? 0))) - 1
  const isFixed = (year ?? monthsAgo) !== undefined
  for (let back = 0; back < (isFixed ? 1 : MOST_TRIES); back++) {
    const count = latest - back * (month ? 12 : 1)
    const from = readDate(`${monthOf(count)}-${day ?? 1}`)
    const next = readDate(`${monthOf(count + (isWholeYear ? 12 : 1))}-1`)
    if (from && next && (isFixed || from <= today)) return { from, to: day ? from : addDays(next, -1) }
  }
  return undefined
}

/** The days that folded text names, and the text without the form that named them. */
function daysIn(text: string, today: string, firstDay: string | undefined): [Period | undefined, string] {
  for (const [pattern, read] of FORMS) {
    const found = pattern.exec(text)
    if (!found) continue
    const named = read(...found.slice(1).map((group) => group ?? ''))
    const after = text.slice(found.index + found[0].length)
    const isSameDay = Boolean(named.yearsAgo ?? named.monthsAgo) && SAYS.sameDay.test(after)
    return [onCalendar(named, isSameDay, today), `${text.slice(0, found.index)} ${without(after, SAYS.sameDay)}`]
  }
  // At noon, since in the small hours a message's "today" may be the day before.
  const days = periodIn(text, { date: today, minute: 720 }, firstDay)
  const day = scan(text).find((phrase) => phrase.day)?.day
  if (!days || day?.kind === 'festival') return [undefined, text]
  const rest = without(text, SEARCH.firstDay, SEARCH.ago, SEARCH.otherDay)
  if (days.from <= today) return [{ from: days.from, to: days.to }, rest]
  return [day?.kind === 'weekday' && day.weeks === undefined ? period(days.from, -7) : undefined, rest]
}

/** A word of an alphabet must stand whole, so that `art` is not found in `party`, nor 2月 in 12月. */
function sourceOf(word: string, ending = ''): string {
  const before = /^[a-z]/i.test(word) ? '(?<![a-z])' : /^\d/.test(word) ? '(?<!\\d)' : ''
  return before + anySpelling(word) + (/[a-z]$/i.test(word) ? `${ending}(?![a-z])` : '')
}

/** Both find it in any script, width and letter case. */
export interface Word {
  readonly asTyped: RegExp
  /** With another ending, or by another name for the same thing. */
  readonly anyForm: RegExp
}

function wordOf(typed: string, isQuoted = false): Word {
  // Folding may spell one character as several, as it does an ellipsis.
  const exact = [...new Set([typed, fold(typed)])].map((word) => sourceOf(word))
  const forms = (isQuoted ? [] : otherNames(typed)).map((name) =>
    sourceOf(stemOf(name), /[a-z]{3}$/.test(name) ? `(?:${ENDING})?` : ''),
  )
  return { asTyped: new RegExp(exact.join('|'), 'iu'), anyForm: new RegExp([...exact, ...forms].join('|'), 'iu') }
}

export interface SearchQuery {
  /** Every word, those of a date among them, and every text in quotation marks. */
  readonly words: readonly Word[]
  /** The days that it names, never a day to come unless its year is given, and the words beside them. */
  readonly days?: Period
  readonly others: readonly Word[]
}

const wordsIn = (text: string): string[] => text.match(/\S+/g) ?? []

/** `firstDay` is the one on which the two met. */
export function readQuery(typed: string, { date: today }: LocalTime, firstDay?: string): SearchQuery {
  const phrases = (typed.match(SAYS.quoted) ?? [])
    .map((quoted) => quoted.slice(1, -1))
    .filter(fold)
    .map((phrase) => wordOf(phrase, true))
  const words = wordsIn(without(typed, SAYS.quoted)).filter(fold)
  const folded = words.map(fold)
  const text = folded.join(' ')
  const [days, rest] = daysIn(text, today, firstDay)
  const isTime = ({ day, part, clock }: Found) => (day && day.kind !== 'festival') || clock || (part && !part.activity)
  const beside = wordsIn(masked(rest, scan(rest).filter(isTime), ' ')).flatMap((word) => {
    // 昨天聊了什么 asks for no more than 昨天 does. A word that stands apart is kept whole, or 小说 would lose its 说.
    const parts = content(without(word, SAYS.talk, SEARCH.filler)).match(/[^\s\p{P}]+/gu) ?? []
    return parts.length > 0 && folded.includes(word) ? word.replace(/[?!,.]$/, '') : parts
  })
  const others = [...phrases, ...beside.map((word) => wordOf(word))]
  return {
    words: [...phrases, ...words.map((word) => wordOf(word))],
    days: days && others.length === 0 ? { ...days, hours: hoursIn(text) } : days,
    others: days ? others : [],
  }
}
