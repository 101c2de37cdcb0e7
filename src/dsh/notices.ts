export { warn } from './faults.js' // FORWARD
