/** Works out which date a phrase names, and rewrites 明天 or "next Friday" as that date, which stays true. */
import { lunarDay } from '../../base/lunar.js'
import { memo } from '../../base/memo.js'
import { addDays, dateOfDay, daysBetween, type LocalTime, NIGHT_ENDS, weekdayOf } from '../../base/time.js'
import type { Day, Festival } from '../../language/times.js'
import { FESTIVALS } from '../../language/zh/patterns/festivals.js'
import { type Found, GRAMMARS, scan, withoutLiterals } from './scan.js'

/** A day and month without a year that passed longer ago than this mean next year's. */
const LOOKS_BACK_DAYS = 90

export interface Context {
  /** The speaker's own date and time. */
  readonly now: LocalTime
  /** Whether the sentence tells of something that is over, or of a habit. */
  readonly past?: boolean
  readonly habit?: boolean
  /** A date that is being corrected, whose week a bare weekday belongs to. */
  readonly near?: string
}

/** The month may lie outside 1-12. Nothing if the day does not exist. */
function civilDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day))
  return year >= 1970 && year < 9999 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined
}

function festivalDate(festival: Festival, year: number): string | undefined {
  // Qingming follows the sun, by a formula that holds for this century.
  if (festival === 'qingming')
    return civilDate(year, 4, Math.floor((year % 100) * 0.2422 + 4.81) - Math.floor((year % 100) / 4))
  if (!festival.lunar) return civilDate(year, festival.month, festival.day)
  const day = lunarDay(year, festival.month, festival.day)
  return day === undefined ? undefined : dateOfDay(day)
}

/** The names and dates of the movable festivals in a year of China's calendar. */
export const lunarFestivalsOf = memo(100, (year: number): (readonly [name: string, date: string])[] =>
  FESTIVALS.flatMap(([, festival, name]) => {
    const date = name && festivalDate(festival, year)
    return name && date ? [[name, date] as const] : []
  }),
)

function weekdayDate(day: Day & { kind: 'weekday' | 'weekend' }, context: Context): string | undefined {
  const { now, past, habit, near } = context
  const inWeekOf = (date: string): string => addDays(date, day.weekday - ((weekdayOf(date) + 6) % 7))
  const thisWeek = inWeekOf(now.date)
  if (day.weeks !== undefined) {
    const date = addDays(thisWeek, 7 * day.weeks)
    return day.kind === 'weekend' && addDays(date, 1) === now.date ? now.date : date
  }
  if (habit || day.kind === 'weekend') return undefined
  if (near && inWeekOf(near) >= now.date) return inWeekOf(near)
  return addDays(thisWeek, past ? -7 * Number(thisWeek > now.date) : 7 * Number(thisWeek < now.date))
}

/** Nothing if there is no such day, or if the context leaves it open. */
export function dateOf(day: Day, context: Context): string | undefined {
  const { now, past, habit } = context
  const [year = 0, month = 0, today = 0] = now.date.split('-').map(Number)
  const isAhead = (date: string | undefined): boolean => date !== undefined && date >= now.date
  switch (day.kind) {
    case 'date': {
      if (!(day.month >= 1 && day.month <= 12)) return undefined
      const named = day.years === undefined ? day.year : year + day.years
      return (named === undefined ? [year - 1, year, year + 1] : [named])
        .map((each) => civilDate(each, day.month, day.day))
        .find((date) => date && (named || daysBetween(date, now.date) <= LOOKS_BACK_DAYS))
    }
    case 'dayOfMonth': {
      const months = day.months ?? (past ? -Number(day.day > today) : Number(day.day < today))
      return habit && day.months === undefined ? undefined : civilDate(year, month + months, day.day)
    }
    case 'monthStart':
    case 'monthEnd': {
      if (habit || (past && day.months === undefined) || (day.month ?? 0) > 12) return undefined
      const isEnd = Number(day.kind === 'monthEnd')
      const named = day.month ?? month + (day.months ?? 0)
      const dates = [named, named + (day.month === undefined ? 1 : 12)].map((each) => {
        const first = civilDate(year, each + isEnd, 1)
        return first && addDays(first, -isEnd)
      })
      return day.months === undefined ? dates.find(isAhead) : dates[0]
    }
    case 'weekday':
    case 'weekend':
      return weekdayDate(day, context)
    case 'near': {
      // Someone who has not been to bed is still living the day before.
      const isBeforeBed = now.minute < NIGHT_ENDS && (day.days > 0 || (day.days === 0 && past))
      return addDays(now.date, day.days - (isBeforeBed ? 1 : 0))
    }
    case 'daysLater':
      return !past && day.days > 0 && Number.isInteger(day.days) ? addDays(now.date, day.days) : undefined
    case 'monthsLater':
      if (past || !Number.isInteger(day.months)) return undefined
      return civilDate(year, month + day.months, today) ?? civilDate(year, month + day.months, 28)
    case 'festival':
      return past || habit ? undefined : [year, year + 1].map((each) => festivalDate(day.festival, each)).find(isAhead)
  }
}

const isFestival = ({ day }: Found): boolean => day?.kind === 'festival'

/** The first day that these phrases name. A festival counts only if they name no other. */
export const firstDate = (phrases: readonly Found[], context: Context): string | undefined =>
  phrases
    .toSorted((a, b) => Number(isFestival(a)) - Number(isFestival(b)))
    .map(({ day }) => day && dateOf(day, context))
    .find(Boolean)

/** The next date, from `today` on, of a festival that aligned text names. */
export const festivalIn = (plain: string, today: string): string | undefined =>
  firstDate(scan(plain).filter(isFestival), { now: { date: today, minute: 0 } })

export interface When {
  /** The text with each relative day written as a date, and all else as it was. */
  readonly text: string
  /** The first day named. */
  readonly date?: string
}

/** The days that a story names, and its tense. A turn asks about the same message several times. */
const daysIn = memo(16, (text: string) => {
  const plain = withoutLiterals(text)
  const grammars = GRAMMARS.filter(({ foreign }) => !foreign.test(plain))
  const says = (kind: 'past' | 'habit' | 'greeting'): boolean => grammars.some((each) => each[kind].test(plain))
  const days = scan(plain, grammars).filter((phrase) => phrase.day && !(isFestival(phrase) && says('greeting')))
  return { plain, days, past: days.length > 0 && says('past'), habit: days.length > 0 && says('habit') }
})

const isBareWeekday = ({ day }: Found): boolean => day?.kind === 'weekday' && day.weeks === undefined
const isPlain = (phrase: Found): boolean =>
  ['date', 'near', 'weekday'].includes(phrase.day?.kind ?? '') && !isBareWeekday(phrase)

/**
 * Reads the days in a story, such as a message or a memory. `now` is the speaker's own date and time. A weekday by
 * itself means the nearest, unless the text gives a date. `isDated`: its writer was asked to write dates out, so only
 * what can mean nothing else is read, such as 明天.
 */
export function readWhen(text: string, now: LocalTime, isDated = false): When {
  const { plain, days: all, past, habit } = daysIn(text)
  const hasDate = all.some(({ day }) => day?.kind === 'date')
  const days = all.filter((phrase) => (isDated ? isPlain(phrase) : !hasDate || !isBareWeekday(phrase)))
  if (days.length === 0) return { text }
  const context = { now, past, habit }
  let [rewritten, done] = ['', 0]
  for (const { day, dated, from, to } of days) {
    const date = day && dateOf(day, context)
    if (!date || !dated) continue
    rewritten += text.slice(done, from) + (/\d/.test(plain.charAt(from - 1)) ? ' ' : '') + dated(date)
    done = to
  }
  return { text: rewritten + text.slice(done), date: firstDate(days, context) }
}
