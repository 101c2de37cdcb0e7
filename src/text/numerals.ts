export { NUMBER, readNumber } from '../language/zh/patterns/numerals.js' // FORWARD
