/** English for care, work and the glance. */
import type { Words } from '../zh/index.js'

export const care: Words['care'] = {}
