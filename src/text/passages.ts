/** Splits what she writes for the model into passages, so that one memory or one quoted line can be left out of it. */
import { hash } from '../base/random.js'

/** Quotes and the marks between entries or bubbles end a passage. */
const PASSAGE = /[^\n“”；;/]+/g
const LEFT_OUT = '…'

/** A fingerprint, so that storing it keeps none of the words. */
const keyOf = (passage: string): string => `#${hash(passage.trim()).toString(36)}`

export const passageKeys = (text: string): string[] =>
  (text.match(PASSAGE) ?? []).filter((passage) => /[\p{L}\p{N}]/u.test(passage)).map(keyOf)

export const withoutPassages = (text: string, keys: ReadonlySet<string>): string =>
  keys.size === 0 ? text : text.replace(PASSAGE, (passage) => (keys.has(keyOf(passage)) ? LEFT_OUT : passage))
