/** Her memory: the journal of what was said, the entries that came of it, and the dossier drawn from both. */
import { type Entry, type Memory, shown } from './shape.js'

export { Archive, type Line } from './archive.js'
export { bondOf } from './dossier.js'
export { type Draft, forget, type Revision, remember, revise } from './keep.js'
export { hearMemory, isForgotten, noteMemory, undoNote } from './learn.js'
export { markAsked } from './plans.js'
export { markCued, recall, toCue } from './recall.js'
export { hushMemory, takeBackReply } from './record.js'
export { CAPACITY, type Entry, freshDossier, type Memory, memoryShape, type Section, undoShape } from './shape.js'
export type { Trace } from './trace.js'

/** In the order in which they were first kept. */
export const entries = (memory: Memory): Entry[] => memory.entries.map(shown)

/** The line just heard or said. */
export const latestLine = ({ journal }: Memory): Memory['journal']['tail'][number] | undefined => journal.tail.at(-1)
