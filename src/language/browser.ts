/**
 * Every sentence and pattern of the browser half, by language and topic. It has a registry of its own, so that the
 * browser does not load the engine's tables, nor Node the page's. The Chinese tables give the types.
 */
import * as en from './en/browser/index.js'
import { anyOf } from './notation.js'
import type { Language } from './phrase.js'
import * as zh from './zh/browser/index.js'

export type BrowserWords = typeof zh

export const BROWSER_WORDS: Readonly<Record<Language, BrowserWords>> = { zh, en }

/** Each language's name, in that language. */
export const LANGUAGE_NAMES = Object.fromEntries(
  Object.entries(BROWSER_WORDS).map(([language, { page }]) => [language, page.languageName]),
)

/** For a page or a text in a language that the plugin lacks. */
export const FALLBACK_LANGUAGE: Language = 'en'

/** A text in the chat need not be in the language of the page, so it is read with the patterns of every language. */
const PATTERNS = Object.values(BROWSER_WORDS).map(({ patterns }) => patterns)

export const ANY_COMMA = anyOf(...PATTERNS.map(({ comma }) => comma))

/** The groups of the first language whose pattern matches the text. */
export const firstMatch = (name: 'oldCue' | 'labelledLine', text: string): string[] | undefined =>
  PATTERNS.map((patterns) => patterns[name]?.exec(text)?.slice(1)).find(Boolean)

/** The place of a sticker among those that every persona has, or -1. */
export const stickerIndex = (name: string): number =>
  Math.max(...PATTERNS.map(({ stickers }) => stickers.indexOf(name.toLowerCase())))

/** The language tags of the voices that can speak a text, best first. */
export const voiceTagsFor = (text: string): RegExp[] =>
  (PATTERNS.find(({ script }) => script?.test(text)) ?? BROWSER_WORDS[FALLBACK_LANGUAGE].patterns).voices
