/** English punctuation. */
import type { punctuation as zh } from '../zh/punctuation.js'

export const punctuation: typeof zh = {
  colon: ': ',
  comma: ', ',
  semicolon: '; ',
  stop: '. ',
  field: (label, value = '') => `${label}: ${value}`.trimEnd(),
  aside: (...parts) => (parts.some(Boolean) ? ` (${parts.filter(Boolean).join(', ')})` : ''),
  series: (items) => items.join(', '),
}
