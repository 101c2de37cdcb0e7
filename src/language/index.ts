/**
 * Every sentence for a model or a user, by language and topic. The Chinese tables give the types, so a sentence that
 * another language lacks is a compile error. The tables know nothing of the state: callers pass them what to say.
 */
import * as en from './en/index.js'
import { DEFAULT_LANGUAGE, inEach, type Language, type Phrase, phraseOf } from './phrase.js'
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

type Sentence = string | ((...blanks: never[]) => string)
type Blanks<A> = { [I in keyof A]: string extends A[I] ? A[I] | Phrase : A[I] }
type Phrases<T> = {
  [K in keyof T]: T[K] extends (...blanks: infer A) => string ? (...blanks: Blanks<A>) => Phrase : Phrase
}

/** `phrase` for a whole table: `SAY.missing(file)` is a phrase, and a blank that takes text takes a phrase too. */
export function phrasesOf<T extends Record<keyof T, Sentence>>(pick: (words: Words) => T): Phrases<T> {
  const entries = Object.entries(pick(WORDS[DEFAULT_LANGUAGE])).map(([key, sample]) => {
    const say = (...blanks: (string | number | Phrase)[]): Phrase =>
      phrase((words, language) => {
        const sentence: Sentence = pick(words)[key as keyof T]
        const filled = blanks.map((blank) => (typeof blank === 'object' ? blank[language] : blank))
        return typeof sentence === 'string' ? sentence : sentence(...(filled as never[]))
      })
    return [key, typeof sample === 'string' ? say() : say]
  })
  return Object.fromEntries(entries)
}
