/** A date in words, for code that must not load every sentence. Other code may read `WORDS[language].dates`. */
import { dates as en } from './en/dates.js'
import type { Language } from './phrase.js'
import { dates as zh } from './zh/dates.js'

const DATES = { zh, en }

export const dateText = (date: string, language: Language = 'zh'): string => DATES[language].date(date)
export const weekdayText = (date: string, language: Language = 'zh'): string => DATES[language].weekday(date)
