/** A roll is the shape of one reply: how long, how complete, and in what tone. */
import { flag, type Infer, integer, object, oneOf, optional, orElse } from '../../base/shape.js'

/** Her routine, her body and her affection each lean towards some of these. */
export const TONES = ['warm', 'playful', 'flat', 'prickly', 'tired', 'cold'] as const
export type Tone = (typeof TONES)[number]
export type Tones = Partial<Record<Tone, number>>

/** No reply is planned longer unless depth was asked for, and the guard asks again for one that is. */
export const LONGEST_REPLY = 120

/** The least and the most Chinese characters of each band of length. */
export const BANDS = {
  tiny: [4, 10],
  brief: [11, 19],
  short: [20, 35],
  medium: [36, 60],
  long: [61, 90],
  ample: [150, 200],
} as const
export type Band = keyof typeof BANDS
export const BAND_NAMES = Object.keys(BANDS) as Band[]

export const rollShape = object({
  band: oneOf(BAND_NAMES),
  tone: oneOf(TONES),
  /** Missing when care has lifted the limit. */
  length: optional(integer(1, BANDS.ample[1])),
  /** The most bubbles, where that matters. */
  bubbles: optional(integer(1)),
  sticker: optional(flag),
  /** A reaction may stand in for words. */
  react: optional(flag),
  /** Whether she takes up everything that was said, or only what caught her eye. */
  complete: orElse(flag, true),
  slip: orElse(flag, false),
})

export type Roll = Infer<typeof rollShape>
