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
