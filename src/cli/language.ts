// FORWARD-BY-HAND: delete `t` once no file writes `t(zh, en)`.
import { type Say, sayIn } from '../companion/report.js'
import type { Phrase } from '../language/phrase.js'
import { language as current } from './terminal.js'

export { language, words } from './terminal.js' // FORWARD

export const t: Say = (first: string | Phrase, en: string = '') =>
  sayIn(current())(typeof first === 'string' ? { zh: first, en } : first)
