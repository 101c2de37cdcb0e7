export { recall } from './recall.js' // FORWARD
export {
  bondOf,
  CAPACITY,
  type Entry,
  listEntries as entries,
  type Memory,
  memoryShape,
  withoutDossier as freshDossier,
} from './state.js' // FORWARD
