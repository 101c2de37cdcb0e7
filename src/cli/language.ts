/** The language that the command prints in. It starts as the terminal's, and gives way to what the user has chosen. */

import { type Say, sayIn } from '../companion/report.js'
import { WORDS, type Words } from '../language/index.js'
import { LANGUAGES, type Language, type Phrase } from '../language/phrase.js'

const { LC_ALL, LC_MESSAGES, LANG } = process.env

/** Undefined for a locale such as C, which says nothing of the reader. */
export const terminalLanguage = LANGUAGES.find((known) => (LC_ALL || LC_MESSAGES || LANG)?.startsWith(known))

let current: Language = terminalLanguage ?? 'zh'

export const language = (): Language => current

export const words = (): Words => WORDS[current]

export function printIn(chosen: Language | undefined): void {
  current = chosen ?? current
}

export const t: Say = (first: string | Phrase, en: string = '') =>
  sayIn(current)(typeof first === 'string' ? { zh: first, en } : first)
