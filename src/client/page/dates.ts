/** Moments as the page writes them, in the browser's zone. */
import { locale } from '../language.js'

const yearOf = (at: number): Intl.DateTimeFormatOptions =>
  new Date(at).getFullYear() === new Date().getFullYear() ? {} : { year: 'numeric' }

export const dayOf = (at: number): string =>
  new Date(at).toLocaleDateString(locale(), { ...yearOf(at), month: 'short', day: 'numeric' })

export const momentOf = (at: number): string =>
  `${dayOf(at)} ${new Date(at).toLocaleTimeString(locale(), { timeStyle: 'short' })}`

/** A date with no zone, such as `2027-03-02`, with its weekday. */
export const dateOf = (date: string): string =>
  new Date(date).toLocaleDateString(locale(), { month: 'short', day: 'numeric', weekday: 'short', timeZone: 'UTC' })
