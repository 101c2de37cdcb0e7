export { loreShape } from './lore.js' // FORWARD
