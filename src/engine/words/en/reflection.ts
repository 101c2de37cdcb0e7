/** English for the reflection. */
import type { Words } from '../zh/index.js'

export const reflection: Words['reflection'] = {}
