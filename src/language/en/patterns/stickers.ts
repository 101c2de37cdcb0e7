/** English words in a sticker's name, by the emoji that stands for it. */
import type { stickers as zh } from '../../zh/patterns/stickers.js'

export const stickers: typeof zh = {
  '😂': /laugh|lol/,
  '☺️': /shy|blush/,
  '😤': /angry|mad/,
  '🥺': /pout|hurt|sad|unhappy|heartbr/,
  '😊': /happy|smile|yay/,
  '😑': /speechless|unamused/,
  '😴': /sleep|tired|night/,
  '🤗': /hug/,
  '🤔': /puzzle|confus|question|huh/,
  '👌': /\bok(?:ay)?\b|thumb/,
  '😭': /cry/,
  '😮': /shock|wow/,
  '❤️': /love|heart/,
}
