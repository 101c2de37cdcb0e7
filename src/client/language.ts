/** The page's language, and times and dates as it writes them in the browser's zone. */
import { useSyncExternalStore } from 'react'
import { memo } from '../base/memo.js'
import { DAY } from '../base/time.js'
import { BROWSER_WORDS, type BrowserWords, FALLBACK_LANGUAGE } from '../language/browser.js'
import { LANGUAGES, type Language } from '../language/phrase.js'

/** The host keeps `<html lang>` at its own language. */
export const language = (): Language =>
  LANGUAGES.find((code) => document.documentElement.lang.startsWith(code)) ?? FALLBACK_LANGUAGE

/** A component that calls this needs `useLanguage` in it or above it. `guarded` provides that. */
export const words = (): BrowserWords => BROWSER_WORDS[language()]

function watchLanguage(changed: () => void): () => void {
  const observer = new MutationObserver(changed)
  observer.observe(document.documentElement, { attributeFilter: ['lang'] })
  return () => observer.disconnect()
}

/** Draws the component again when the language changes. */
export const useLanguage = (): Language => useSyncExternalStore(watchLanguage, language)

const format = (at: number | string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(at).toLocaleString(words().page.locale, parts)

export const formatClock = (at: number): string => format(at, { timeStyle: 'short' })

/** With the year, unless it is this one. */
export function formatDay(at: number): string {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric'
  return format(at, { year, month: 'short', day: 'numeric' })
}

export const formatMoment = (at: number): string => `${formatDay(at)} ${formatClock(at)}`

/** `20:14`, `昨天 20:14`, `星期二 20:14`, and after a week `1月12日 20:14`. */
export function formatRecentMoment(at: number): string {
  const daysAgo = Math.round((new Date().setHours(0, 0, 0, 0) - new Date(at).setHours(0, 0, 0, 0)) / DAY)
  if (daysAgo === 0) return formatClock(at)
  if (daysAgo < 0 || daysAgo >= 7) return formatMoment(at)
  const yesterday = new Intl.RelativeTimeFormat(words().page.locale, { numeric: 'auto' }).format(-1, 'day')
  return `${daysAgo === 1 ? yesterday : format(at, { weekday: 'long' })} ${formatClock(at)}`
}

/** For a date with no zone, such as `2027-03-02`. It has its weekday, unless `more` asks for other parts. */
export const formatDate = (date: string, more: Intl.DateTimeFormatOptions = { weekday: 'short' }): string =>
  format(date, { ...more, month: 'short', day: 'numeric', timeZone: 'UTC' })

/** For `2027-03`: its year, or its month. */
export const formatMonth = (month: string, part: 'year' | 'month'): string =>
  format(month, { [part]: part === 'year' ? 'numeric' : 'short', timeZone: 'UTC' })

/** 1 January 2024 was a Monday. */
export const weekdayName = (fromMonday: number): string =>
  format(Date.UTC(2024, 0, 1 + fromMonday), { weekday: 'short', timeZone: 'UTC' })

export const ownZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone

/** Cached, as there are hundreds of zones to name. */
const zoneNamesIn = memo(LANGUAGES.length + 1, (locale: string) => {
  const nameOf = (timeZone: string): string =>
    new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'longGeneric' })
      .formatToParts()
      .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone
  const zones = [ownZone(), 'Asia/Shanghai', ...Intl.supportedValuesOf('timeZone')]
  return Object.fromEntries(zones.map((zone) => [zone, nameOf(zone)]))
})

/** Each time zone with its name, the browser's own first. */
export const zoneNames = (): Record<string, string> => zoneNamesIn(words().page.locale)
