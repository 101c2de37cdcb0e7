/** English for her day, her stories, leaving, and the shape of a reply. */
import type { Words } from '../zh/index.js'

export const life: Words['life'] = {}
