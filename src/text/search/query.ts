/** Reads what is typed into a search: the past days that it names, and the words to look for. */
import { addDays, type LocalTime, weekdayOf } from '../../base/time.js'
import { readDate } from '../../base/time-shapes.js'
import { anyLanguage, PATTERNS } from '../../language/patterns.js'
import type { NamedPeriod } from '../../language/times.js'
import { anySpelling, fold } from '../fold.js'
import { masked, scan } from '../time/scan.js'
import { hoursIn, type Period, period, periodIn } from './question.js'
import { content, SEARCH } from './words.js'

const FORMS = Object.values(PATTERNS).flatMap(({ periods }) =>
  periods.forms.map(([pattern, read]) => [new RegExp(pattern), read] as const),
)
const MAY_BE_WORD = anyLanguage(({ periods }) => periods.mayBeWord)
const QUOTED = anyLanguage(({ periods }) => periods.quoted)
const TALK = anyLanguage(({ periods }) => periods.talk)
/** 29 February can be eight years back. */
const MOST_TRIES = 9

const without = (text: string, ...forms: RegExp[]): string => forms.reduce((now, form) => now.replace(form, ' '), text)

/** The months since the year 0, as a year and a month. */
const monthOf = (count: number): string => `${Math.floor(count / 12)}-${(count % 12) + 1}`

/** Nothing if the calendar has no such day. */
function onCalendar(named: NamedPeriod, today: string): Period | undefined {
  const [thisYear = 0, thisMonth = 0, thisDay = 0] = today.split('-').map(Number)
  const { yearsAgo, monthsAgo, weeksAgo, daysAgo } = named
  if (daysAgo !== undefined) return period(today, -daysAgo)
  const skipped = named.weekend ? 5 : 0
  if (weeksAgo !== undefined) return period(today, skipped - 7 * weeksAgo - ((weekdayOf(today) + 6) % 7), 7 - skipped)
  const { month, day } = named.sameDay ? { month: thisMonth, day: thisDay } : named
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
    const groups = pattern.exec(text)?.slice(1)
    if (groups) return [onCalendar(read(...groups.map((group) => group ?? '')), today), text.replace(pattern, ' ')]
  }
  // At noon, since in the small hours a message's "today" may be the day before.
  const days = periodIn(text, { date: today, minute: 720 }, firstDay)
  const day = scan(text).find((phrase) => phrase.day)?.day
  if (!days || day?.kind === 'festival') return [undefined, text]
  const rest = without(text, SEARCH.firstDay, SEARCH.ago, SEARCH.otherDay)
  if (days.from <= today) return [{ from: days.from, to: days.to }, rest]
  return [day?.kind === 'weekday' && day.weeks === undefined ? period(days.from, -7) : undefined, rest]
}

/** A word of an alphabet must stand whole, so that `art` is not found in `party`. */
function patternOf(word: string): RegExp {
  const [before, after] = [/^[a-z]/.test(word) ? '(?<![a-z])' : '', /[a-z]$/.test(word) ? '(?![a-z])' : '']
  return new RegExp(before + anySpelling(word) + after, 'iu')
}

export interface SearchQuery {
  /** One for each word as it was typed. They find it in any spelling and letter case. */
  readonly words: readonly RegExp[]
  /** The days that it names, never a day to come unless its year is given, and the words beside them. */
  readonly days?: Period
  readonly others: readonly RegExp[]
  /** The date may as well be a number or a name, such as 2000, 3.5 or May, and is one if nothing was said then. */
  readonly mayBeWord?: boolean
}

/** `firstDay` is the one on which the two met. */
export function readQuery(typed: string, { date: today }: LocalTime, firstDay?: string): SearchQuery {
  const text = fold(typed).trim()
  const phrase = QUOTED.exec(text)?.slice(1).find(Boolean)
  if (phrase) return { words: [patternOf(phrase)], others: [] }
  const [days, rest] = daysIn(text.replace(/\s+/g, ' '), today, firstDay)
  const times = scan(rest).filter(({ day, part }) => (day && day.kind !== 'festival') || (part && !part.activity))
  // 昨天聊了什么 asks for no more than 昨天 does.
  const beside = content(without(masked(rest, times, ' '), TALK, SEARCH.filler, SEARCH.aboutTalk))
  const others = beside.match(/[^\s\p{P}]+/gu) ?? []
  return {
    words: (text.match(/\S+/g) ?? []).map(patternOf),
    days: days && others.length === 0 ? { ...days, hours: hoursIn(text) } : days,
    others: days ? others.map(patternOf) : [],
    mayBeWord: MAY_BE_WORD.test(text),
  }
}
