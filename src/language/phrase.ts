/** The languages of the product, and a sentence that is carried in all of them. */

export const LANGUAGES = ['zh', 'en'] as const

export type Language = (typeof LANGUAGES)[number]

/** Used until the reader's language is known. */
export const DEFAULT_LANGUAGE: Language = LANGUAGES[0]

/** One sentence in every language, for code that does not know who will read it. */
export type Phrase = Readonly<Record<Language, string>>

/** Builds a phrase from others: `inEach((language) => \`${file}: ${cause[language]}\`)`. */
export const inEach = (write: (language: Language) => string): Phrase =>
  Object.fromEntries(LANGUAGES.map((language) => [language, write(language)])) as Phrase

/** A name or a number reads the same in every language. */
export const phraseOf = (words: string | Phrase): Phrase => (typeof words === 'string' ? inEach(() => words) : words)

type Sentence = string | ((...blanks: never[]) => string)
type Blanks<A> = { [I in keyof A]: string extends A[I] ? A[I] | Phrase : A[I] }
export type Table<T> = Record<keyof T, Sentence>
export type Phrases<T> = {
  [K in keyof T]: T[K] extends (...blanks: infer A) => string ? (...blanks: Blanks<A>) => Phrase : Phrase
}

/** Turns a table of sentences, given for each language, into one of phrases. */
export function phrasesIn<T extends Table<T>>(tableIn: (language: Language) => T): Phrases<T> {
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

// FORWARD-BY-HAND: use `words.punctuation`.
export const MARKS = {
  colon: { zh: '：', en: ': ' },
  comma: { zh: '、', en: ', ' },
  semicolon: { zh: '；', en: '; ' },
  stop: { zh: '。', en: '. ' },
} as const satisfies Record<string, Phrase>

// FORWARD-BY-HAND: import `joined` from ./index.js.
export const joined = (parts: readonly (string | Phrase)[], mark: keyof typeof MARKS = 'comma'): Phrase =>
  inEach((language) => parts.map((part) => phraseOf(part)[language]).join(MARKS[mark][language]))

// FORWARD-BY-HAND: write the sentence as a function in a topic.
export function fill(template: Phrase, ...values: readonly (string | number | Phrase)[]): Phrase {
  return inEach((language) => {
    const rest = values.map((value) => (typeof value === 'object' ? value[language] : String(value)))
    return template[language].replace(/%s/g, () => rest.shift() ?? '')
  })
}

// FORWARD-BY-HAND: import `languageOf` from ./detect.js.
export function languageOf(text: string): Language {
  const plain = text.replace(/\{\{\w+\}\}/g, '')
  const characters = plain.match(/\p{sc=Han}/gu)?.length ?? 0
  const words = plain.match(/[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu)?.length ?? 0
  return words > characters * 3 ? 'en' : 'zh'
}
