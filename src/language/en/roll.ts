/** English for the length, tone and medium of a reply. */
import type { roll as zh } from '../zh/roll.js'

/** As many words as say about what so many Chinese characters do. */
const wordsIn = (length: number): number => Math.round(length * 0.6)

export const roll: typeof zh = {
  tones: {
    warm: 'You are in a kindly mood',
    playful: 'You are in high spirits',
    flat: '',
    prickly: 'You are feeling sharp-tongued',
    tired: 'You are feeling lazy',
    cold: 'You do not much feel like talking',
  },
  inCare: 'Be gentle, at whatever length it takes',
  inPlay: 'As long as it takes, and one line if that will do',
  bare: 'if it is funny, just laughing is fine',
  size: (length) => (length <= 10 ? 'six words at most, and one will do' : `about ${wordsIn(length)} words`),
  anchorSize: '12 to 36 words',
  inDepth: (length) => `there is room to think it through, in up to ${wordsIn(length)} words and longer messages`,
  bubbles: (most) => (most === 1 ? 'in one message' : `${most} messages at most`),
  slip: 'one typo is fine, but not in a name, number or link',
  withSticker: 'a sticker would suit, even by itself',
  mayReact: 'if it needs no words, just one of 👍❤🤣🥰🤗👀😴 will do',

  stickers: ['happy', 'laugh', 'shy', 'angry', 'sad', 'speechless', 'sleepy', 'hug', 'puzzled', 'ok'],
  channel: (how) => `Medium: ${how}`,
  channels: {
    text: (stickers) =>
      `text. Send a sticker only when cued, as [sticker: name] on a line of its own. You have: ${stickers}`,
    emoji: (stickers) =>
      `mostly emoji and stickers, with few words. A sticker is [sticker: name] on a line of its own. You have: ${stickers}`,
    image: (photos) =>
      `each time, a photo that you took, as [photo: what it shows] on a line of its own, and a few words${photos && `. From your album, just name one: ${photos}`}`,
    voice: () => 'voice messages, written as [voice: what you say], short and as spoken',
  },
  onlyText: 'text',
}
