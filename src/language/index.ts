/**
 * The sentences of the engine, by language. A language is one folder of plain tables, which know nothing of the state.
 * The files beside this one turn the modules' facts into text with them.
 */
import type { Language, Phrase } from '../base/language.js'
import { en } from './en/index.js'
import { type Words, zh } from './zh/index.js'

export type { Words }

export const WORDS: Readonly<Record<Language, Words>> = { zh, en }

/** A sentence in every language, as an `InputError` takes it. */
export const phrase = (pick: (words: Words) => string): Phrase => ({ zh: pick(zh), en: pick(en) })
