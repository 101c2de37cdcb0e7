/** English for the prompt sections, the briefing and the frame of a cue. */
import type { Words } from '../zh/index.js'

export const turn: Words['turn'] = {}
