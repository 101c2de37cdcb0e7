/** English patterns for how the user takes one of her acts. */
import type { habits as zh } from '../../zh/patterns/habits.js'

export const habits: typeof zh = {
  asksLess: /\b(stop|quit|don'?t|no more|hate) (\w+ ){0,2}$/,
  asksMore: /\blove your $/,
  laughs: /haha|\blol\b|lmao/,
  sticker: /sticker/,
}
