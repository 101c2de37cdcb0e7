/** The day of a character whose file gives none: it names no city and no job. */

import { WORDS } from '../../language/index.js'
import type { Language } from '../../language/phrase.js'

const WORKDAY = {
  sleep: '00:00',
  waking: '07:00',
  commute: '08:30',
  morning: '09:00',
  lunch: '11:30',
  nap: '12:30',
  afternoon: '14:00',
  rush: '17:00',
  evening: '19:00',
  sleepy: '22:30',
}
const DAY_OFF = {
  ...WORKDAY,
  waking: '08:30',
  commute: '09:30',
  morning: '10:00',
  lunch: '11:45',
  nap: '13:00',
  afternoon: '14:30',
  rush: '17:30',
}

type BySlot = Readonly<Record<string, string | undefined>>

/** As a persona's file would write it. */
export function neutralDay(
  worked: boolean,
  language: Language,
): Record<string, { at: string; doing?: string; presence: string }> {
  const { life } = WORDS[language]
  const doing: BySlot = worked ? life.workday : { ...life.workday, ...life.dayOff }
  const presence: BySlot = life.presence
  return Object.fromEntries(
    Object.entries(worked ? WORKDAY : DAY_OFF).map(([id, at]) => [
      id,
      { at, doing: doing[id], presence: presence[id] ?? '' },
    ]),
  )
}
