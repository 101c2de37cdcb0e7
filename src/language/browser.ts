/**
 * Every sentence and pattern of the browser half, by language and topic. It has a registry of its own, so that the
 * browser does not load the engine's tables, nor Node the page's. The Chinese tables give the types.
 */
import * as en from './en/browser/index.js'
import type { Language } from './phrase.js'
import * as zh from './zh/browser/index.js'

export type BrowserWords = typeof zh

export const BROWSER_WORDS: Readonly<Record<Language, BrowserWords>> = { zh, en }

/** Each language's name, in that language. */
export const LANGUAGE_NAMES = Object.fromEntries(
  Object.entries(BROWSER_WORDS).map(([language, { page }]) => [language, page.languageName]),
)

/** The patterns of every language. A text in the chat need not be in the language of the page. */
export const BROWSER_PATTERNS = Object.values(BROWSER_WORDS).map(({ patterns }) => patterns)

/** The groups of the first language whose pattern matches the text. */
export const firstMatch = (name: 'oldCue' | 'labelledLine', text: string): string[] | undefined =>
  BROWSER_PATTERNS.map((patterns) => patterns[name]?.exec(text)?.slice(1)).find(Boolean)
