/** The languages of the product. */
export const LANGUAGES = ['zh', 'en'] as const

export type Language = (typeof LANGUAGES)[number]

/** One sentence in every language, for code that does not know who will read it. */
export type Phrase = Readonly<Record<Language, string>>
