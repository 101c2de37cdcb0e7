/**
 * Every sentence for a model or a user, by language and topic. The Chinese tables give the types, so a sentence that
 * another language lacks is a compile error. The tables know nothing of the state: callers pass them what to say.
 */
import * as en from './en/index.js'
import { inEach, type Language, type Phrase } from './phrase.js'
import * as zh from './zh/index.js'

export type Words = typeof zh

export const WORDS: Readonly<Record<Language, Words>> = { zh: { ...zh }, en: { ...en } }

/** One sentence in every language, for code that does not know who will read it. */
export const phrase = (pick: (words: Words, language: Language) => string): Phrase =>
  inEach((language) => pick(WORDS[language], language))
