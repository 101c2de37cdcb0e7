/** Her memory: the journal of what was said, the entries that came of it, and the dossier drawn from both. */
import { shown } from './shape.js';
export { Archive } from './archive.js';
export { bondOf } from './dossier.js';
export { forget, remember, revise } from './keep.js';
export { hearMemory, isForgotten, noteMemory, undoNote } from './learn.js';
export { markAsked } from './plans.js';
export { markCued, recall, toCue } from './recall.js';
export { hushMemory, takeBackReply } from './record.js';
export { CAPACITY, freshDossier, memoryShape, undoShape } from './shape.js';
/** In the order in which they were first kept. */
export const entries = (memory) => memory.entries.map(shown);
/** The line just heard or said. */
export const latestLine = ({ journal }) => journal.tail.at(-1);
