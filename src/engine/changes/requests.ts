export type { ChatRequest as Wanted } from './change.js' // FORWARD
export { carryOut as request, hasResultToTell as awaitsWord } from './turn.js' // FORWARD
export { takeReceipts as receipts, withPending as awaiting } from './turn.js' // FORWARD
