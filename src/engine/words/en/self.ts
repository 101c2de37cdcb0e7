/** English for her body, patience, emotions and habits. */
import type { Words } from '../zh/index.js'

export const self: Words['self'] = {}
