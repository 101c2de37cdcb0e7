export type { ChatRequest as Wanted } from './change.js' // FORWARD
export {
  carryOut as request,
  hasResultToTell as awaitsWord,
  takeReceipts as receipts,
  withPending as awaiting,
} from './turn.js' // FORWARD
