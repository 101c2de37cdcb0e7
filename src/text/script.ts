export { fold, simplify } from './fold.js' // FORWARD
