export { isQuestion } from './words.js' // FORWARD
