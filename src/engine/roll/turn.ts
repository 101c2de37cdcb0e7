/** The roll in a turn: the length and tone of a reply, given all that it has to carry, and the channel that it goes by. */

import { WORDS } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import { hasSticker } from '../../text/weight.js'
import { affectionAt } from '../affection/index.js'
import { bigToday } from '../agenda/index.js'
import { attentionAt } from '../attention/rules.js'
import { inCare } from '../care/index.js'
import { hasStickers, hearStickers, isWeighty, stickerChance } from '../conversation/seriousness.js'
import { bodyAt } from '../cycle/rules.js'
import type { Scene } from '../scene.js'
import { lowAt } from '../schedule/index.js'
import { lifeWords } from '../schedule/words.js'
import type { Owed } from '../turn/chats.js'
import { clauses } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { hasTopic } from '../turn/plan.js'
import { talksAtNight } from '../turn/room.js'
import { type Roll, roll as rolled } from './rules.js'

/** The stickers that every persona has, by their Chinese names. */
export const STICKERS = WORDS.zh.life.stickers
const ASSETS_NAMED = 20
/** On a day that is big for them, and on a bad one of her own. */
const BIG_DAY_TONES = { playful: 0, prickly: 0.2, cold: 0 }
const LOW_TONES = { playful: 0.2, flat: 1.5, tired: 3 }

function shapeWords({ band, tone, length, bubbles, slip, sticker }: Roll, anchors: boolean, scene: Scene): string {
  const words = lifeWords(scene)
  if (length === undefined) return words.unlimited
  const size = anchors ? words.anchorSize : band === 'ample' ? words.inDepth(length) : words.size(length)
  return clauses(
    [
      words.tones[tone],
      size,
      bubbles !== undefined && words.bubbles(bubbles),
      slip && words.slip,
      sticker && words.withSticker,
    ],
    scene,
  )
}

function channelWords(scene: Scene): string {
  const { settings, persona } = scene
  const words = lifeWords(scene)
  if (
    settings.channel === 'text' &&
    !hasStickers(persona) &&
    !persona.acts?.some(({ cue }) => /表情包|sticker/.test(cue ?? ''))
  )
    return words.onlyText
  const all =
    settings.channel === 'image'
      ? (persona.photos ?? [])
      : [...new Set([...(persona.stickers ?? []), ...words.stickers])]
  const names = all.slice(0, ASSETS_NAMED).map((name) => quote(name, 20))
  return words.channels[settings.channel](names.join(' '))
}

/** Lengths are counted in Chinese characters, each of which says about as much as this many letters. */
const LETTERS = 3.5
const lengthOf = ({ length, text }: Owed): number => (/\p{sc=Han}/u.test(text) ? length : Math.round(length / LETTERS))

export const roll: Module = {
  hear: (state, { reading: { text } }) => ({
    ...state,
    gravity: hearStickers(state.gravity, hasSticker(text)),
  }),
  plan(plan, turn, scene, dice) {
    const { state, owed, slot, room } = turn
    const affection = affectionAt(state.affection, scene, { minor: state.care.minor })
    const occasion = {
      signals: owed.signals,
      heard: owed.kind === 'reply' ? Math.max(1, lengthOf(owed)) : 0,
      slot,
      woken: owed.woken,
      inCare: inCare(state.care, scene),
      serious: room.serious,
      tender: room.tender,
      weighty: isWeighty(state.gravity, state.turn, scene),
      wantsDepth: turn.has('depth'),
      crowded: owed.count > 1 && owed.signals.includes('question'),
      nightTalk: talksAtNight(turn, scene),
      irked: affection.sore || (owed.kind === 'reply' && state.attention.repeats > 1),
      carries: hasTopic(plan) || Boolean(plan.back),
      tells: plan.share !== undefined,
      stickerChance: plan.act ? 0 : stickerChance(state.gravity, state.memory.entries, scene),
      leanings: [
        bodyAt(state.bornOn, scene, state.cycle)?.tones ?? {},
        affection.tones,
        lowAt(scene) ? LOW_TONES : {},
        bigToday(state.agenda, scene).length > 0 ? BIG_DAY_TONES : {},
      ],
      turn: state.conversation.turns,
      ...attentionAt(state.attention, scene),
    }
    return { roll: rolled(state.rolls, occasion, scene, dice) }
  },
  commit: (state, { plan }) => ({ ...state, rolls: [...state.rolls, plan.roll].slice(-2) }),

  standing: (_, scene) => [lifeWords(scene).channel(channelWords(scene))],
  cue: ({ roll }, { has }, scene) => [shapeWords(roll, has('anchor'), scene)],
}
