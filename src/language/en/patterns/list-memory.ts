export { memory, urgencies } from './memory.js'
export { search, searchForms } from './search.js'
