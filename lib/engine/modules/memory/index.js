/** Her memory: the journal of what was said, the entries that came of it, and the dossier drawn from both. */
import { shown } from './shape.js';
export { bondOf } from './dossier.js';
export { markCued, recall, toCue } from './recall.js';
export { CAPACITY, freshDossier, memoryShape } from './shape.js';
/** In the order in which they were first kept. */
export const entries = (memory) => memory.entries.map(shown);
