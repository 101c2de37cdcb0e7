/** Every pattern that reads what a user or a model wrote, by language and topic. Chinese gives the types. */
import * as en from './en/patterns/index.js'
import { anyOf } from './notation.js'
import type { Language } from './phrase.js'
import * as zh from './zh/patterns/index.js'

export type Patterns = typeof zh

export const PATTERNS: Readonly<Record<Language, Patterns>> = { zh: { ...zh }, en: { ...en } }

/** People mix languages in one message, so text is matched against them all. `null`: a language has no such form. */
export const anyLanguage = (pick: (patterns: Patterns) => RegExp | null): RegExp =>
  anyOf(...Object.values(PATTERNS).flatMap((patterns) => pick(patterns) ?? []))

/** `anyLanguage` for every entry of a table at once. */
export function mergeLanguages<Key extends string>(
  pick: (patterns: Patterns) => Record<Key, RegExp>,
): Readonly<Record<Key, RegExp>> {
  const keys = Object.keys(pick(zh)) as Key[]
  const merged = keys.map((key) => [key, anyLanguage((patterns) => pick(patterns)[key])])
  return Object.fromEntries(merged)
}
