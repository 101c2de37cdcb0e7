export { changes } from './changes.js'
export { memory } from './memory.js'
export { reading } from './reading.js'
export { reflection } from './reflection.js'
