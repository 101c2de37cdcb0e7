/** Her memory: dated entries about the user and about herself, found again by their words. */
import { type Entry, type Memory, shown } from './shape.js'

export { type Draft, forget, type Revision, remember, revise } from './keep.js'
export { hearMemory, noteMemory, undoNote } from './learn.js'
export { followUp, markAsked, occupiedUntil } from './plans.js'
export { markCued, recall, toCue } from './recall.js'
export { CAPACITY, type Entry, type Memory, memoryShape, undoShape } from './shape.js'

/** In the order in which they were first kept. */
export const entries = (memory: Memory): Entry[] => memory.entries.map(shown)

const pins = new WeakMap<Memory['entries'], readonly Entry[]>()

/** In the order in which they were first kept, which nothing later changes: they are part of a cached prompt. */
export function pinned(memory: Memory): readonly Entry[] {
  const found = pins.get(memory.entries) ?? memory.entries.filter((entry) => entry.pinned).map(shown)
  pins.set(memory.entries, found)
  return found
}
