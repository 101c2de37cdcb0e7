export { hasSticker, stickerWish } from './read/dialogue.js' // FORWARD
