export { askedForStickers } from '../roll/media.js' // FORWARD
