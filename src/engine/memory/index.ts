export { recall } from './recall.js' // FORWARD
export { bondOf, CAPACITY, type Entry, type Memory, memoryShape } from './state.js' // FORWARD
export { listEntries as entries, withoutDossier as freshDossier } from './state.js' // FORWARD
