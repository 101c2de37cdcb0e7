/**
 * Every sentence for a model or a user, by language and topic. The Chinese tables give the types, so a sentence that
 * another language lacks is a compile error. The tables know nothing of the state: callers pass them what to say.
 */
import * as en from './en/index.js'
import { inEach, type Language, type Phrase, type Phrases, phraseOf, type Table, toPhrases } from './phrase.js'
import * as zh from './zh/index.js'

export type Words = typeof zh

export const WORDS: Readonly<Record<Language, Words>> = { zh: { ...zh }, en: { ...en } }

/** One sentence in every language, for code that does not know who will read it. */
export const phrase = (pick: (words: Words, language: Language) => string): Phrase =>
  inEach((language) => pick(WORDS[language], language))

/** The parts, with each language's own mark between them. */
export const joined = (
  parts: readonly (string | Phrase)[],
  mark: 'colon' | 'comma' | 'semicolon' | 'stop' = 'comma',
): Phrase => phrase((words, language) => parts.map((part) => phraseOf(part)[language]).join(words.punctuation[mark]))

/** `phrase` for a whole table: `SAY.missing(file)` is a phrase, and a blank that takes text takes a phrase too. */
export const phrasesOf = <T extends Table<T>>(pick: (words: Words) => T): Phrases<T> =>
  toPhrases((language) => pick(WORDS[language]))
