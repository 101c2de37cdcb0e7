/**
 * What a language tells the parser of times (text/time/). Its forms turn words into the values below, which know
 * nothing of the present date. The parser does the arithmetic.
 */

/** The stretch of the day that places an hour of a twelve-hour clock. */
export type Period = 'smallHours' | 'morning' | 'noon' | 'afternoon' | 'evening'

export interface Clock {
  readonly hour: number
  readonly minute: number
  /** It cannot mean another hour: 07:30, 18:00, 3pm. */
  readonly exact: boolean
  readonly period?: Period
}

/** A lunar day 0 is the last of the month before. */
export type Festival = { readonly month: number; readonly day: number; readonly lunar?: boolean } | 'qingming'

/** `years`, `months`, `weeks` and `days` count from the present one. Without them, the context decides. */
export type Day =
  | { kind: 'date'; month: number; day: number; year?: number; years?: number }
  | { kind: 'dayOfMonth'; day: number; months?: number }
  | { kind: 'monthStart' | 'monthEnd'; month?: number; months?: number }
  /** `weekday` counts from Monday, as 0. A weekend is given by its Saturday. */
  | { kind: 'weekday' | 'weekend'; weekday: number; weeks?: number }
  /** `near` is a word such as tomorrow, and `daysLater` a count such as "in three days". */
  | { kind: 'near' | 'daysLater'; days: number }
  | { kind: 'monthsLater'; months: number }
  | { kind: 'festival'; festival: Festival }

export interface Repeat {
  readonly every: 'daily' | 'workdays' | 'weekly' | 'monthly'
  /** Weekdays (0 is Sunday), or the day of the month (-1 is its last). */
  readonly on: readonly number[]
}

/** What one phrase says of time. */
export interface TimePhrase {
  readonly day?: Day
  /** Rewrites a relative day as its date, so that the text stays true. */
  readonly dated?: (date: string) => string
  /** `day` is only the first of the days that may be meant. */
  readonly several?: boolean
  readonly tonight?: boolean
  readonly repeat?: Repeat
  readonly clock?: Clock
  /** A part of the day, and the hour that stands for it. `activity`: it is named by what people do then. */
  readonly part?: { readonly period: Period; readonly hour: number; readonly activity?: boolean }
  /** The minutes of a length of time, or of a lead such as "ten minutes before". */
  readonly length?: number
  readonly ahead?: number
  /** "In a while". */
  readonly soon?: boolean
}

/** A pattern for lower-case Simplified text, and the reader of its groups. A group that did not match is empty. */
export type Form = readonly [pattern: string, read: (...groups: string[]) => TimePhrase]

/** A period that a search names. It is as long as its smallest part, and the latest that fits the parts given. */
export interface NamedPeriod {
  readonly year?: number
  readonly month?: number
  readonly day?: number
  readonly yearsAgo?: number
  readonly monthsAgo?: number
  readonly weeksAgo?: number
  readonly weekend?: boolean
  readonly daysAgo?: number
}

export type PeriodForm = readonly [pattern: string, read: (...groups: string[]) => NamedPeriod]

export interface TimeGrammar {
  /** Every form needs one of these, which lets most text skip the grammar. */
  readonly mayNameTime: RegExp
  /** In a story that has these characters, this language's words are taken for a title or a quotation. */
  readonly foreign: RegExp
  /** Each layer sees only what those before it left. Within one, the leftmost match wins, and then the first form. */
  readonly layers: readonly (readonly Form[])[]
  /** These see the whole text, so they may share characters with another phrase. */
  readonly overlapping: readonly Form[]
  /** What only looks like a time when it stands in a sentence. */
  readonly lookalike: RegExp
  /** Sentences about the past, about a habit, and greetings. Each changes which day a word means. */
  readonly past: RegExp
  readonly habit: RegExp
  readonly greeting: RegExp
  /** Whether a search of the journal keeps its words of time as search words. */
  readonly isSearched: boolean
}

/** Stands for each character of a length of time, and of a clock time, in the text that `frames` are matched in. */
export const MASKS = { length: '⧗', clock: '◷' }

export interface PromiseGrammar {
  /** Every promise has one of these, which lets most replies skip the rest. */
  readonly mayPromise: RegExp
  /** Rewrites loose ways of naming a time into those that the forms read. It is given folded text. */
  readonly normalise: (reply: string) => string
  /** The ways to promise a return, the most exact first. The group `nextDay` is a part of tomorrow, with no hour. */
  readonly frames: readonly RegExp[]
  /** The minutes that a frame with no time in it stands for. */
  readonly vagueMinutes: (frame: string) => number
  /** Whether she means it as her own promise, given the text before and after it. */
  readonly isHers: (before: string, frame: string, after: string) => boolean
  /** Tested on the text before the time. */
  readonly tomorrow: RegExp
  /** She is off for a moment, with or without a time. */
  readonly leaving: RegExp
}
