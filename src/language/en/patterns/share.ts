/** English patterns for a story that she has left halfway. */
import type { share as zh } from '../../zh/patterns/share.js'

export const share: typeof zh = {
  curious: /\b(?:go on|and then|what|tell me)\b/,
}
