/** English for her patience and energy. */
import type { attention as zh } from '../zh/attention.js'

export const attention: typeof zh = {
  pushed: 'fed up with being pestered, not in the mood to say much',
  impatient: 'nearly out of patience',
  tired: 'tired of talking',
}
