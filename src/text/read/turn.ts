export { isOnlyFiller as isBare } from './dialogue.js' // FORWARD
