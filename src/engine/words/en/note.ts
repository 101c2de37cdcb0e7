/** English for the note. */
import type { Words } from '../zh/index.js'

export const note: Words['note'] = {}
