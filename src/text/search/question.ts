/** How a message points at the past: whether it asks, whether it refers back, and to which days. */
import { addDays, type LocalTime, weekdayOf } from '../../base/time.js'
import { readWhen } from '../time/days.js'
import { aligned, withoutDays, withoutHours } from '../time/scan.js'
import { isQuestion, LEXICONS, SEARCH, searchable } from './words.js'

const PARTS_OF_DAY = [
  [SEARCH.evening, [18, 27]],
  [SEARCH.smallHours, [0, 6]],
  [SEARCH.morning, [5, 12]],
  [SEARCH.noon, [11, 14]],
  [SEARCH.afternoon, [12, 19]],
] as const
/** A space ends a clause, except between words of an alphabet. */
const CLAUSE_END = /(?<=[。!?\n]|[a-z]\.)|(?<![a-z\d,' ]) /

/** Both ends are included. `hours`: the part of the day, if one is named. */
export interface Period {
  readonly from: string
  readonly to: string
  readonly hours?: readonly [number, number]
}

/** `length` days, the first of which is `offset` days after `date`. */
export const period = (date: string, offset = 0, length = 1): Period => ({
  from: addDays(date, offset),
  to: addDays(date, offset + length - 1),
})

function daysNamed(text: string, now: LocalTime, firstDay: string | undefined): Period | undefined {
  const today = now.date
  if (firstDay && SEARCH.firstDay.test(text)) return period(firstDay)
  const [, written, inDays] = SEARCH.ago.exec(text)?.filter(Boolean) ?? []
  if (written) {
    const count = LEXICONS.map(({ readCount }) => readCount(written)).find(Boolean) ?? 0
    return inDays ? period(today, -Math.min(count, 3650)) : period(today, -7 * Math.min(count, 520) - 3, 7)
  }
  const weekday = weekdayOf(today)
  const back = LEXICONS.map(({ daysBack }) => daysBack(text, weekday)).find(Boolean)
  if (back) return period(today, -back)
  const { date } = readWhen(text, now)
  if (date) return period(date, 0, SEARCH.weekend.test(text) ? 2 : 1)
  if (SEARCH.lastWeek.test(text)) return period(today, -7 - ((weekday + 6) % 7), 7)
  if (SEARCH.otherDay.test(text)) return period(today, -5, 5)
  if (!SEARCH.lastMonth.test(text)) return undefined
  const to = addDays(`${today.slice(0, 8)}01`, -1)
  return { from: `${to.slice(0, 8)}01`, to }
}

export const hoursIn = (text: string): Period['hours'] => PARTS_OF_DAY.find(([part]) => part.test(text))?.[1]

export function periodIn(text: string, now: LocalTime, firstDay: string | undefined): Period | undefined {
  const named = daysNamed(text, now, firstDay)
  if (!named) return undefined
  const isComing = named.from > now.date && named.from <= addDays(now.date, 7)
  const { from, to } =
    isComing && SEARCH.wasSaid.test(text) && !SEARCH.ahead.test(text) ? period(named.from, -7) : named
  return { from, to, hours: hoursIn(text) }
}

export interface Question {
  /** It wants a fact, it only asks whether, or it asks nothing. */
  readonly kind: 'fact' | 'whether' | 'remark'
  /** It says that the two have spoken of this before. */
  readonly refersBack: boolean
  /** The days that it names, past or to come, and whether it asks what was said or done on them. */
  readonly days: Period | undefined
  readonly aboutTalk: boolean
  readonly aboutHer: boolean
  /** Searchable: the message without its days, that without its filler too, and the part of this that asks. */
  readonly undated: string
  readonly words: string
  readonly focus: string
}

/** `firstDay` is the one on which the two met. */
export function readQuestion(message: string, now: LocalTime, firstDay?: string): Question {
  const text = searchable(message)
  const days = periodIn(aligned(message), now, firstDay)
  const refersBack = SEARCH.refersBack.test(text)
  const asking = text
    .split(CLAUSE_END)
    .filter((part) => SEARCH.refersBack.test(part) || SEARCH.wantsFact.test(part) || isQuestion(part))
  const wantsFact = refersBack || asking.some((clause) => SEARCH.wantsFact.test(clause))
  // A date that is written out stays a word like any other, since the line may have it too.
  const undate = (words: string): string =>
    days && !SEARCH.writtenDate.test(words) ? withoutHours(withoutDays(words)).replace(SEARCH.firstDay, ' ') : words
  const undated = undate(text)
  return {
    kind: wantsFact ? 'fact' : asking.length > 0 ? 'whether' : 'remark',
    refersBack,
    days,
    aboutTalk: days !== undefined && days.from <= now.date && SEARCH.aboutTalk.test(text),
    aboutHer: SEARCH.aboutHer.test(text),
    undated,
    words: undated.replace(SEARCH.filler, ' '),
    focus: (asking.length > 0 ? undate(asking.join(' ')) : undated).replace(SEARCH.filler, ' '),
  }
}
