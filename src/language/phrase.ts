/** The languages of the product, and a sentence that is carried in all of them. */

export const LANGUAGES = ['zh', 'en'] as const

export type Language = (typeof LANGUAGES)[number]

/** Used until the reader's language is known. */
export const DEFAULT_LANGUAGE: Language = LANGUAGES[0]

/** One sentence in every language, for code that does not know who will read it. */
export type Phrase = Readonly<Record<Language, string>>

/** Builds a phrase from others: `inEach((language) => \`${file}: ${cause[language]}\`)`. */
export function inEach(write: (language: Language) => string): Phrase {
  const phrase = {} as Record<Language, string>
  for (const language of LANGUAGES) phrase[language] = write(language)
  return phrase
}

/** A name or a number reads the same in every language. */
export const phraseOf = (words: string | Phrase): Phrase => (typeof words === 'string' ? inEach(() => words) : words)

type Sentence = string | ((...blanks: never[]) => string)
type Blanks<A> = { [I in keyof A]: string extends A[I] ? A[I] | Phrase : A[I] }
export type Table<T> = Record<keyof T, Sentence>
export type Phrases<T> = {
  [K in keyof T]: T[K] extends (...blanks: infer A) => string ? (...blanks: Blanks<A>) => Phrase : Phrase
}

/** Turns a table of sentences, given for each language, into one of phrases. */
export function toPhrases<T extends Table<T>>(tableIn: (language: Language) => T): Phrases<T> {
  const entries = Object.entries(tableIn(DEFAULT_LANGUAGE)).map(([key, sample]) => {
    const say = (...blanks: (string | number | Phrase)[]): Phrase =>
      inEach((language) => {
        const sentence: Sentence = tableIn(language)[key as keyof T]
        const filled = blanks.map((blank) => (typeof blank === 'object' ? blank[language] : blank))
        return typeof sentence === 'string' ? sentence : sentence(...(filled as never[]))
      })
    return [key, typeof sample === 'string' ? say() : say]
  })
  return Object.fromEntries(entries)
}
