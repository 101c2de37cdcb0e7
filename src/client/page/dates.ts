/** Moments as the page writes them, in the browser's zone. */
import { clockOf, locale } from '../language.js'

const yearOf = (at: number): Intl.DateTimeFormatOptions =>
  new Date(at).getFullYear() === new Date().getFullYear() ? {} : { year: 'numeric' }

export const dayOf = (at: number): string =>
  new Date(at).toLocaleDateString(locale(), { ...yearOf(at), month: 'short', day: 'numeric' })

export const momentOf = (at: number): string => `${dayOf(at)} ${clockOf(at)}`

/** A date with no zone, such as `2027-03-02`. */
export const shortDateOf = (date: string, more?: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(locale(), { ...more, month: 'short', day: 'numeric', timeZone: 'UTC' })

export const dateOf = (date: string): string => shortDateOf(date, { weekday: 'short' })
