export { agenda } from './agenda.js'
export { dates } from './dates.js'
export { timing } from './timing.js'
