/** What she sends besides text: how often a sticker, and what the model is told of the channel. */
import { round } from '../../base/math.js'
import { memoOn } from '../../base/memo.js'
import { WORDS } from '../../language/index.js'
import { anyLanguage } from '../../language/patterns.js'
import { fold } from '../../text/fold.js'
import { quote } from '../../text/quote.js'
import { hasSticker, stickerWish } from '../../text/read/dialogue.js'
import type { Gravity } from '../conversation/state.js'
import type { StoredEntry } from '../memory/state.js'
import type { Persona } from '../persona.js'
import type { Scene } from '../scene.js'
import type { Settings } from '../settings.js'

/** The share of replies with a sticker: for the most playful character at first, at most, and after "more of those". */
const RATE = { usual: 0.18, most: 0.35, asked: 0.25 }
/** The weight of one message in the running average of the user's own stickers. */
const FOLLOWS = 0.06
const PICTURES_NAMED = 20
const SENDS_STICKER = anyLanguage(({ habits }) => habits.sticker)

/** The share of the user's messages that are stickers, once this one is counted. */
export const stickerShare = ({ theirStickers }: Gravity, text: string): number =>
  round(theirStickers + (Number(hasSticker(text)) - theirStickers) * FOLLOWS, 3)

export function askedForStickers(gravity: Gravity, text: string): Gravity {
  const wish = stickerWish(fold(text))
  return wish ? { ...gravity, stickersAsked: wish === 'more' ? RATE.asked : 0 } : gravity
}

/** A world without our weeks has none of our stickers either, unless its author has drawn some. */
const hasStickers = ({ routine, stickers }: Persona): boolean => routine.daysOff || Boolean(stickers?.length)

export function stickerChance(gravity: Gravity, entries: readonly StoredEntry[], { persona, settings }: Scene): number {
  if (settings.channel !== 'text' || !hasStickers(persona)) return 0
  const wishes = entries.filter(({ section, closed }) => section === 'wish' && !closed).map(({ text }) => text)
  const { theirStickers, stickersAsked } = wishes.reduce(askedForStickers, gravity)
  return stickersAsked ?? Math.min(RATE.most, Math.max(RATE.usual * persona.play, theirStickers))
}

export const channelWords = memoOn((persona: Persona, channel: Settings['channel']): string => {
  const words = WORDS[persona.language].roll
  const usesStickers = hasStickers(persona) || persona.acts?.some(({ cue = '' }) => SENDS_STICKER.test(cue))
  if (channel === 'text' && !usesStickers) return words.channel(words.onlyText)
  const { photos = [], stickers = [] } = persona
  const pictures = channel === 'image' ? photos : [...new Set([...stickers, ...words.stickers])]
  const names = pictures.slice(0, PICTURES_NAMED).map((name) => quote(name, 20))
  return words.channel(words.channels[channel](names.join(' ')))
})
