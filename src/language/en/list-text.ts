export { patternErrors } from './pattern-errors.js'
