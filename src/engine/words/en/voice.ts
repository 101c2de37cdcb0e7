/** English for the offline voice. */
import type { Words } from '../zh/index.js'

export const voice: Words['voice'] = {}
