export { Archive, type Line } from './journal.js' // FORWARD
