export { isBare } from './dialogue.js' // FORWARD
