export { isNameLike } from './grammar.js' // FORWARD
