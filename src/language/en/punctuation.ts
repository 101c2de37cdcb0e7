/** English punctuation. */
import type { punctuation as zh } from '../zh/punctuation.js'

export const punctuation: typeof zh = {
  colon: ': ',
  comma: ', ',
  semicolon: '; ',
  stop: '. ',
  brackets: (text) => ` (${text})`,
  quotes: (text) => `“${text}”`,
}
