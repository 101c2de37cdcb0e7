export { agenda } from './agenda.js'
export { timing } from './timing.js'
