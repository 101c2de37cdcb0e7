/** Every pattern that reads what a user or a model wrote, by language and topic. Chinese gives the types. */
import * as en from './en/patterns/index.js'
import type { Language } from './phrase.js'
import * as zh from './zh/patterns/index.js'

export type Patterns = typeof zh

export const PATTERNS: Readonly<Record<Language, Patterns>> = { zh: { ...zh }, en: { ...en } }

/** People mix languages in one message, so text is matched against them all. `null`: a language has no such form. */
export function anyLanguage(pick: (patterns: Patterns) => RegExp | null): RegExp {
  const all = Object.values(PATTERNS).flatMap((patterns) => pick(patterns) ?? [])
  return new RegExp(all.map(({ source }) => source).join('|'), all[0]?.flags)
}
