/** The few patterns that the browser needs. They are kept out of `patterns.ts`, so that it does not bundle them all. */
import { bubbles as en } from './en/patterns/bubbles.js'
import { anyOf } from './notation.js'
import type { Language } from './phrase.js'
import { bubbles as zh } from './zh/patterns/bubbles.js'

const TABLES: Record<Language, typeof zh> = { zh, en }

export const bubblePattern = (key: keyof typeof zh): RegExp =>
  anyOf(...Object.values(TABLES).map((table) => table[key]))
