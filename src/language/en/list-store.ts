export { fieldNames } from './field-names.js'
export { punctuation } from './punctuation.js'
export { shapes } from './shapes.js'
