/** Tells which language a text is written in. */
import { PATTERNS } from './patterns.js'
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from './phrase.js'

/** The language that most of a text is in. */
export function languageOf(text: string): Language {
  const plain = text.replace(/\{\{\w+\}\}/g, '')
  const amounts = LANGUAGES.map((language) => {
    const { unit, unitWeight } = PATTERNS[language].authored
    return (plain.match(unit)?.length ?? 0) * unitWeight
  })
  return LANGUAGES[amounts.indexOf(Math.max(...amounts))] ?? DEFAULT_LANGUAGE
}
