/** Her memory: the journal of what was said, the entries that came of it, and the dossier drawn from both. */
import { type Entry, type Memory, shown } from './state.js'

export { bondOf } from './dossier.js'
export { markCued, recall, toCue } from './recall.js'
export { CAPACITY, type Entry, freshDossier, type Memory, memoryShape, type Section } from './state.js'

/** In the order in which they were first kept. */
export const entries = (memory: Memory): Entry[] => memory.entries.map(shown)
