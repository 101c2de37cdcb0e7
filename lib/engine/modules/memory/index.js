/** Her memory: dated entries about the user and about herself, found again by their words. */
import { shown } from './shape.js';
export { forget, remember, revise } from './keep.js';
export { hearMemory, noteMemory, undoNote } from './learn.js';
export { followUp, markAsked, occupiedUntil } from './plans.js';
export { markCued, recall, toCue } from './recall.js';
export { CAPACITY, memoryShape, undoShape } from './shape.js';
/** In the order in which they were first kept. */
export const entries = (memory) => memory.entries.map(shown);
const pins = new WeakMap();
/** In the order in which they were first kept, which nothing later changes: they are part of a cached prompt. */
export function pinned(memory) {
    const found = pins.get(memory.entries) ?? memory.entries.filter((entry) => entry.pinned).map(shown);
    pins.set(memory.entries, found);
    return found;
}
