export { agenda } from './agenda.js'
export { dates } from './dates.js'
export { timeFormats, timing } from './timing.js'
