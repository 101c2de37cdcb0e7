/** English for what she knows: the dossier, found lines and the profile. */
import type { Words } from '../zh/index.js'

export const memory: Words['memory'] = {}
