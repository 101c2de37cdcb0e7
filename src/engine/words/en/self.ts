/** English for her body, patience, emotions and habits. */
import type { Words } from '../zh/index.js'

export const self: Words['self'] = {
  pushed: 'fed up with being pestered, not in the mood to say much',
  impatient: 'nearly out of patience',
  tired: 'tired of talking',
}
