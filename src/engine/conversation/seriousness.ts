/** Her sense of the moment: whether the talk is a weighty one, and how much the user likes stickers. */
import { round } from '../../base/math.js'
import { type Infer, integer, number, object, optional, orElse } from '../../base/shape.js'
import { DAY, HOUR } from '../../base/time.js'
import { fold } from '../../text/script.js'
import { stickerWish } from '../../text/weight.js'
import type { Stored } from '../memory/state.js'
import type { Scene } from '../scene.js'

/** A weighty talk lasts for this many further messages, or this long. */
const WEIGHT = { turns: 3, lasts: HOUR }
const TROUBLE_LASTS = 36 * HOUR
/** The share of replies with a sticker: for the most playful character at first, at most, and after "more of those". */
const STICKERS = { usual: 0.18, most: 0.35, asked: 0.25, follows: 0.06 }

export const gravityShape = object({
  /** The last message that was weighty. */
  weighty: optional(object({ turn: integer(0), at: number() })),
  /** When they were last low or at odds with her, unless they have cheered up since. */
  troubledAt: optional(number()),
  /** The share of the user's recent messages that were stickers or emoji. */
  theirStickers: orElse(number(0, 1), 0),
  /** The share that they have asked for with no reading, which outranks it. A standing wish outranks both. */
  stickersAsked: optional(number(0, 1)),
})

export type Gravity = Infer<typeof gravityShape>

export const weighed = (gravity: Gravity, turn: number, { at }: Scene): Gravity => ({
  ...gravity,
  weighty: { turn, at },
})

export const isWeighty = ({ weighty }: Gravity, turn: number, scene: Scene): boolean =>
  weighty !== undefined && turn - weighty.turn <= WEIGHT.turns && Math.abs(scene.at - weighty.at) < WEIGHT.lasts

/** Nothing has been said since the last weighty word, so the next message may well go on from it. */
export const isLeftOpen = ({ weighty }: Gravity, turn: number, scene: Scene): boolean =>
  weighty?.turn === turn && Math.abs(scene.at - weighty.at) < DAY

export const isTroubled = ({ troubledAt }: Gravity, scene: Scene): boolean =>
  troubledAt !== undefined && Math.abs(scene.at - troubledAt) < TROUBLE_LASTS

export const hearStickers = (gravity: Gravity, sent: boolean): Gravity => ({
  ...gravity,
  theirStickers: round(gravity.theirStickers + (Number(sent) - gravity.theirStickers) * STICKERS.follows, 3),
})

export function askedForStickers(gravity: Gravity, text: string): Gravity {
  const wish = stickerWish(fold(text))
  return wish ? { ...gravity, stickersAsked: wish === 'more' ? STICKERS.asked : 0 } : gravity
}

/** A world without our weeks has none of our stickers either, unless its author has drawn some. */
export const hasStickers = ({ routine, stickers }: Scene['persona']): boolean =>
  routine.daysOff || Boolean(stickers?.length)

export function stickerChance(gravity: Gravity, entries: readonly Stored[], { persona, settings }: Scene): number {
  if (settings.channel !== 'text' || !hasStickers(persona)) return 0
  const wishes = entries.flatMap(({ section, closed, text }) => (section === 'wish' && !closed ? text : []))
  const { theirStickers, stickersAsked } = wishes.reduce(askedForStickers, gravity)
  return stickersAsked ?? Math.min(STICKERS.most, Math.max(STICKERS.usual * persona.play, theirStickers))
}
