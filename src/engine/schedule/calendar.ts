/** What kind of day a date is: the public calendar, with the user's own laid over it. */
import { memoOn } from '../../base/memo.js'
import { about, below, type Infer, list, object, optional, orElse, refine, table, text } from '../../base/shape.js'
import { addDays, dayNumber, weekdayOf } from '../../base/time.js'
import { dateShape } from '../../base/time-shapes.js'
import { WORDS } from '../../language/index.js'
import { anyLanguage } from '../../language/patterns.js'
import type { Language } from '../../language/phrase.js'
import { BREAK_NAMES, BREAKS, MAKE_UP_WORKDAYS, SOLAR_FESTIVALS, STATUTORY_DAYS } from '../../language/zh/holidays.js'
import { lunarFestivalsOf } from '../../text/time/days.js'
import { invalid } from '../invalid.js'
import type { DayKind, Routine } from './routine.js'

const LONGEST_NAME = 30
const NOTICE_YEARS = new Set(BREAKS.map(([, first]) => first.slice(0, 4)))
const YEAR_PREFIX = anyLanguage(({ schedule }) => schedule.yearPrefix)

/** A user's `calendar.json`. */
export const calendarShape = refine(
  object({
    $schema: optional(text()),
    daysOff: about('Dates off, by the name of the break', orElse(table(list(dateShape, 366), 500), {})),
    makeUpWorkdays: about('Dates that are worked, whatever else they are', orElse(list(dateShape), [])),
    festivals: about('By year, the date of each named festival', orElse(table(table(dateShape, 100), 100), {})),
  }),
  (calendar, path) => {
    const off = new Set(Object.values(calendar.daysOff).flat())
    const both = calendar.makeUpWorkdays.find((date) => off.has(date))
    if (both) throw invalid(below(path, 'makeUpWorkdays'), ({ schedule }) => schedule.faults.offAndWorked(both))
    const named = { daysOff: [calendar.daysOff], festivals: Object.values(calendar.festivals) }
    for (const [name, tables] of Object.entries(named)) {
      if (tables.flatMap(Object.keys).some((key) => !key.trim() || key.trim().length > LONGEST_NAME))
        throw invalid(below(path, name), ({ schedule }) => schedule.faults.nameLength(LONGEST_NAME))
    }
    return calendar
  },
)

export type Calendar = Infer<typeof calendarShape>

/** What the calendar reads of a persona. */
type Persona = { readonly routine: Routine; readonly language: Language; readonly calendar?: Calendar }

const keepsChinas = ({ routine, language }: Persona): boolean =>
  (routine.holidays ?? WORDS[language].schedule.holidays) === 'china'

/** By date, where the weekday does not settle it: the name of a break, or null for a day that is worked. */
const exceptionsOf = memoOn((persona: Persona) => {
  const exceptions = new Map<string, string | null>()
  if (keepsChinas(persona)) {
    for (const [name, first, days] of BREAKS) {
      for (let day = 0; day < days; day++) exceptions.set(addDays(first, day), name)
    }
    for (const date of MAKE_UP_WORKDAYS) exceptions.set(date, null)
  }
  for (const date of persona.calendar?.makeUpWorkdays ?? []) exceptions.set(date, null)
  for (const [name, dates] of Object.entries(persona.calendar?.daysOff ?? {})) {
    for (const date of dates) exceptions.set(date, name.trim().replace(YEAR_PREFIX, ''))
  }
  return exceptions
})

export function festivalsOn(date: string, persona: Persona): readonly string[] {
  if (!persona.routine.daysOff) return []
  const china = keepsChinas(persona)
  const solar = (china ? SOLAR_FESTIVALS : WORDS[persona.language].schedule.festivals)[date.slice(5)]
  const lunar = china ? lunarFestivalsOf(Number(date.slice(0, 4))) : []
  const names = lunar.flatMap(([name, on]) => (on === date ? name : []))
  for (const [name, on] of Object.values(persona.calendar?.festivals ?? {}).flatMap((year) => Object.entries(year))) {
    // The user's 中秋 is the 中秋节 that is there already.
    if (on === date && !names.some((known) => known.startsWith(name.trim()))) names.push(name.trim())
  }
  return solar ? [...new Set([solar, ...names])] : names
}

/** For years with no official notice yet, the days off that the law gives. */
function statutoryBreak(date: string, persona: Persona): string | undefined {
  if (!keepsChinas(persona) || NOTICE_YEARS.has(date.slice(0, 4))) return undefined
  const longest = Math.max(...Object.values(STATUTORY_DAYS))
  for (let since = 0; since < longest; since++) {
    const name = festivalsOn(addDays(date, -since), persona).find((one) => since < (STATUTORY_DAYS[one] ?? 0))
    if (name) return BREAK_NAMES[name] ?? name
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
  const listed = exceptionsOf(persona).get(date)
  if (listed === null) return { kind: 'workday', makeUp: isWeekend(date) }
  const holiday = listed ?? statutoryBreak(date, persona)
  return holiday ? { kind: 'holiday', holiday } : { kind: isWeekend(date) ? 'weekend' : 'workday' }
}

/**
 * A date's position among the days of its own sort, worked or off, so that items dealt in turn on such days skip none.
 * A statutory day past the last notice is not counted, and gets a position far from the others.
 */
export function ordinalOf(date: string, persona: Persona): number {
  const day = dayNumber(date)
  if (!persona.routine.daysOff) return day
  const exceptions = exceptionsOf(persona)
  const sinceMonday = day + 3
  let worked = Math.floor(sinceMonday / 7) * 5 + Math.min(sinceMonday % 7, 5)
  for (const [other, name] of exceptions) {
    if (other < date) worked += Number(name === null) - Number(!isWeekend(other))
  }
  if (calendarDay(date, persona).kind === 'workday') return worked
  return exceptions.has(date) || isWeekend(date) ? sinceMonday - worked : day
}
