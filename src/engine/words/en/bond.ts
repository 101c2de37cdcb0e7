/** English for affection and the relationship. */
import type { Words } from '../zh/index.js'

export const bond: Words['bond'] = {}
