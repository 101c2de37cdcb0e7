/** English patterns for telling that a question was asked before. */
import type { attention as zh } from '../../zh/patterns/attention.js'

export const attention: typeof zh = {
  filler: null,
}
