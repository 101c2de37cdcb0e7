/** What kind of day a date is: the public calendar, with a user's own laid over it. */
import { memoOn } from '../../base/memo.js'
import { addDays, dayNumber, weekdayOf } from '../../base/time.js'
import { lunarFestivalsOf } from '../../text/time/festivals.js'
import type { Persona } from '../persona.js'
import { calendarShape } from './calendar-shape.js'
import { BREAKS, ENGLISH_FESTIVALS, MAKE_UP_WORKDAYS, SOLAR_FESTIVALS, STATUTORY_DAYS } from './holidays.js'
import type { DayKind } from './routine.js'

const NOTICE_YEARS = new Set(BREAKS.map(([, first]) => first.slice(0, 4)))
const NO_CALENDAR = calendarShape.parse({})

const keepsChinas = ({ routine, language }: Persona): boolean =>
  (routine.holidays ?? (language === 'zh' ? 'china' : 'none')) === 'china'

const almanacOf = memoOn((persona: Persona) => {
  const { calendar = NO_CALENDAR } = persona
  const china = keepsChinas(persona)
  /** Dates that the weekday does not settle: the name of a break, or null for a day that is worked. */
  const exceptions = new Map<string, string | null>()
  const festivals = new Map<string, readonly string[]>()
  const mark = (name: string, date: string): void => {
    const others = festivals.get(date) ?? []
    if (!others.some((other) => other.startsWith(name))) festivals.set(date, [...others, name])
  }
  for (const year of Object.values(calendar.festivals)) {
    for (const [name, date] of Object.entries(year)) mark(name.trim(), date)
  }
  for (const [name, first, days] of china ? BREAKS : []) {
    for (let day = 0; day < days; day++) exceptions.set(addDays(first, day), name)
  }
  for (const date of [...(china ? MAKE_UP_WORKDAYS : []), ...calendar.makeUpWorkdays]) exceptions.set(date, null)
  for (const [name, dates] of Object.entries(calendar.daysOff)) {
    for (const date of dates) exceptions.set(date, name.trim().replace(/^\d{4}年?\s*(?=\S)/, ''))
  }
  return { exceptions, festivals }
})

export function festivalsOn(date: string, persona: Persona): readonly string[] {
  if (!persona.routine.daysOff) return []
  const yearly = keepsChinas(persona) ? SOLAR_FESTIVALS : persona.language === 'en' ? ENGLISH_FESTIVALS : {}
  const solar = yearly[date.slice(5)]
  const lunar = keepsChinas(persona) ? lunarFestivalsOf(Number(date.slice(0, 4))).filter(([, on]) => on === date) : []
  const listed = almanacOf(persona).festivals.get(date) ?? []
  const others = listed.filter((name) => !lunar.some(([known]) => known.startsWith(name)))
  return [...new Set([...(solar ? [solar] : []), ...lunar.map(([name]) => name), ...others])]
}

function statutoryBreak(date: string, persona: Persona): string | undefined {
  if (!keepsChinas(persona) || NOTICE_YEARS.has(date.slice(0, 4))) return undefined
  const longest = Math.max(...Object.values(STATUTORY_DAYS))
  for (let since = 0; since < longest; since++) {
    const name = festivalsOn(addDays(date, -since), persona).find((one) => since < (STATUTORY_DAYS[one] ?? 0))
    if (name) return name === '除夕' ? '春节' : name
  }
  return undefined
}

const isWeekend = (date: string): boolean => weekdayOf(date) % 6 === 0

export interface CalendarDay {
  readonly kind: DayKind
  /** The break that a holiday belongs to. */
  readonly holiday?: string
  readonly makeUp?: boolean
}

export function calendarDay(date: string, persona: Persona): CalendarDay {
  if (!persona.routine.daysOff) return { kind: 'workday' }
  const listed = almanacOf(persona).exceptions.get(date)
  if (listed === null) return { kind: 'workday', makeUp: isWeekend(date) }
  const holiday = listed ?? statutoryBreak(date, persona)
  return holiday ? { kind: 'holiday', holiday } : { kind: isWeekend(date) ? 'weekend' : 'workday' }
}

/**
 * Counts the days like this one, worked or off, so that a deck dealt on such days wastes no card on the others.
 * A statutory day past the last notice is not counted; it takes a card from far away instead.
 */
export function ordinalOf(date: string, persona: Persona): number {
  const day = dayNumber(date)
  if (!persona.routine.daysOff) return day
  const { exceptions } = almanacOf(persona)
  const sinceMonday = day + 3
  let worked = Math.floor(sinceMonday / 7) * 5 + Math.min(sinceMonday % 7, 5)
  for (const [other, name] of exceptions) {
    if (other < date) worked += Number(name === null) - Number(!isWeekend(other))
  }
  if (calendarDay(date, persona).kind === 'workday') return worked
  return exceptions.has(date) || isWeekend(date) ? sinceMonday - worked : day
}
