export { isNegated } from './grammar.js' // FORWARD
