export { runTyped } from './index.js' // FORWARD
