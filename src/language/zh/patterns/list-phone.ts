export { stickers } from './stickers.js'
