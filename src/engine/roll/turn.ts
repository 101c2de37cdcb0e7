/** Rolls the length and tone of a reply. It comes last in a turn, when all that the reply has to carry is known. */
import type { Dice } from '../../base/random.js'
import type { Signal } from '../../text/signals.js'
import { affectionAt } from '../affection/view.js'
import { bigToday } from '../agenda/occasions.js'
import { attentionAt } from '../attention/state.js'
import { inCare } from '../care/state.js'
import { isWeighty } from '../conversation/state.js'
import { bodyAt } from '../cycle/turn.js'
import { findById } from '../memory/journal.js'
import { herWords, type Scene } from '../scene.js'
import { badDayAt } from '../schedule/facts.js'
import { clauses } from '../turn/frame.js'
import type { Module, Turn } from '../turn/module.js'
import { hasTopic, type Plan } from '../turn/plan.js'
import { talksAtNight } from '../turn/room.js'
import { channelWords, stickerChance, stickerShare } from './media.js'
import { BAND_NAMES, BANDS, type Band, type Roll, TONES, type Tone, type Tones } from './state.js'

const PAIRS = BAND_NAMES.flatMap((band) => TONES.map((tone) => ({ band, tone })))
/** The most bubbles for each band. A model takes all that it is allowed, so a shorter reply is often allowed fewer. */
const BUBBLES: Partial<Record<Band, number>> = { tiny: 1, brief: 2, short: 3, medium: 4, ample: 4 }
/** Lengths are counted in Chinese characters, each of which says about as much as this many letters. */
const LETTERS = 3.5
const FEW_WORDS = 6
const LONG_MESSAGE = 40
const SLIPS = { fromTurn: 20, chance: 0.06 }
/** A sticker is this much likelier where a laugh would do. */
const QUIP_STICKERS = 3
/** The chance that a reply of a few words may be a reaction instead. */
const REACTS = 0.4
/** Moments that get her whole attention and no typing slips. */
const GRAVE: readonly Signal[] = ['low', 'apology', 'insult', 'favour', 'anchor', 'status', 'goodbye']
/** On a day that is big for the user, and on a bad one of her own. */
const BIG_DAY_TONES: Tones = { playful: 0, prickly: 0.2, cold: 0 }
const BAD_DAY_TONES: Tones = { playful: 0, flat: 1.5, tired: 3 }

function situationOf(plan: Partial<Plan>, { state, owed }: Turn, scene: Scene) {
  const length = /\p{sc=Han}/u.test(owed.text) ? owed.length : Math.round(owed.length / LETTERS)
  const played = plan.plays?.flatMap((id) => findById(state.memory.entries, id) ?? []) ?? []
  const { patience, energy, pushed } = attentionAt(state.attention, scene)
  return {
    /** The length of what she is answering; 0 when she writes first. */
    heard: owed.kind === 'reply' ? Math.max(1, length) : 0,
    weighty: isWeighty(state, scene),
    /** The cue tells of a hurt, or of being asked the same thing over and over. */
    irked: affectionAt(state.affection, scene).sore || (owed.kind === 'reply' && state.attention.repeats > 1),
    /** The reply must find room for a story, a search or leaving. */
    carries:
      hasTopic({ ...plan, memories: [], results: [], plays: undefined, recalls: false }) ||
      Boolean(plan.back ?? plan.closer),
    /** It may touch on a memory, a request or a picture, for which one short sentence does. */
    touches: hasTopic(plan) || owed.image === true,
    recalls: plan.recalls === true,
    /** A game or a quiz may need any length. A habit's day is only counted. */
    plays: played.some(({ play }) => play?.days.length === 0),
    /** The messages asked for something, which has been done, or reported a habit's day. */
    acknowledges: played.length > 0 || (plan.results?.some(({ late, why }) => !late && !why) ?? false),
    /** A message of her own that takes more than a line. */
    saysMore: plan.share !== undefined || plan.agenda?.word?.about === 'silence',
    patience,
    energy,
    pushed,
  }
}

type Situation = ReturnType<typeof situationOf>

function bandWeights(turn: Turn, situation: Situation, scene: Scene): Partial<Record<Band, number>> {
  const { slot, room, owed, has } = turn
  const { heard, carries, touches, weighty, pushed } = situation
  if (has('anchor')) return { short: 1, medium: 1 }
  if (has('status')) return { brief: 1, short: 1 }
  if (room.serious) return { short: 2, medium: 1 }
  if (heard === 0) return situation.saysMore ? { short: 2, medium: 1 } : { brief: 3, short: 1 }
  if (has('depth') && !pushed) return { ample: 1 }
  if (situation.plays) return { long: 1 }
  if (slot.id === 'sleep' && talksAtNight(turn, scene)) return { medium: 2, long: 1 }
  if (has('low')) return { short: 2, medium: 1 }
  if (slot.id === 'sleep') return carries || touches ? { brief: 1 } : { tiny: 1 }
  if (pushed) return carries || touches ? { brief: 1 } : { tiny: 3, brief: 1 }
  if (has('goodbye')) return carries || touches || weighty ? { brief: 1 } : { tiny: 2, brief: 1 }
  if (has('favour')) return { short: 1, medium: 1 }
  if (has('ack') && !carries) return { tiny: touches ? 0 : 6, brief: 1 }
  if (situation.acknowledges && !carries && !has('question')) return { brief: 3, short: 1 }
  // Most questions about the past have a short answer, and the reading says when one has not.
  if (situation.recalls && !carries) return { brief: 2, short: 3 }
  if (has('quip') && !carries) return { tiny: touches ? 0 : 3, brief: 2, short: 1 }
  if ((has('greeting') || has('nudge')) && heard <= 4) return carries ? { short: 1 } : { tiny: 2, brief: 2, short: 1 }
  const vigour = Math.min(situation.energy, situation.patience) * (0.5 + Math.min(heard, LONG_MESSAGE) / 30)
  // A few words leave her little to say, and a model pads what it cannot fill.
  const few = heard <= FEW_WORDS
  // A word or two cannot answer a burst with a question in it.
  const mayBeTerse = !carries && !weighty && !room.tender && !(owed.count > 1 && has('question'))
  const [least, most] = slot.length
  const fit = (band: Band): number => (BANDS[band][0] > most ? 0 : BANDS[band][1] < least ? 0.7 : 1)
  return {
    tiny: mayBeTerse && !touches ? (few ? 0.45 : 0.26) * (has('question') ? 0.5 : 1) * fit('tiny') : 0,
    brief: most < BANDS.short[0] ? 1 : mayBeTerse ? (few ? 0.5 : 0.45) : 0,
    short: 0.45 * fit('short'),
    medium: carries || !few ? 0.38 * vigour * fit('medium') : 0,
    long: heard > LONG_MESSAGE && (has('question') || weighty) ? 0.15 * vigour ** 2 * fit('long') : 0,
  }
}

function toneWeights({ state, slot, room, owed, has }: Turn, situation: Situation, scene: Scene): Tones {
  const { patience, energy, irked } = situation
  if (has('low') || has('doubtful') || has('minor')) return { warm: 1 }
  if (has('probe') || has('harmful') || has('ai-tease')) return { prickly: 3, flat: 1 }
  if (has('goodbye') || has('ai-question') || has('apology')) return { warm: 2 * patience, flat: 1 }
  if (situation.pushed || has('insult')) return { cold: 3, prickly: 1 }
  if (room.tender || (situation.weighty && !irked)) return { warm: 3, flat: 1 }
  if (situation.heard === 0) return { warm: 2, flat: 1 }
  if (owed.woken) return { prickly: 3, tired: 1 }
  const { temper, play } = scene.persona
  const strain = 1 - patience
  const weights: Record<Tone, number> = {
    warm: irked ? 0 : patience * (has('praise') || has('caring') || has('affection') ? 2 : 1),
    playful: irked ? 0 : patience * energy * (0.5 + play) * (has('happy') ? 2 : 1),
    flat: 1 + strain,
    prickly: (0.5 + temper) * (1 + 3 * strain),
    tired: 1 + 4 * (1 - energy) ** 2,
    cold: 1 + 6 * strain ** 2,
  }
  const leanings: (Tones | undefined)[] = [
    slot.tones,
    bodyAt(state, scene)?.tones,
    affectionAt(state.affection, scene).tones,
    badDayAt(scene) && BAD_DAY_TONES,
    bigToday(state.agenda, scene).length > 0 ? BIG_DAY_TONES : undefined,
  ]
  for (const leaning of leanings) if (leaning) for (const tone of TONES) weights[tone] *= leaning[tone] ?? 1
  // A mood does not turn with every message: half of the time the last tone stays, if the moment allows it.
  const last = state.conversation.turns > 1 && state.rolls.at(-1)?.tone
  if (last && weights[last] > 0) weights[last] += TONES.reduce((sum, tone) => sum + weights[tone], 0)
  return weights
}

function rollReply(plan: Partial<Plan>, turn: Turn, scene: Scene, dice: Dice): Roll {
  const { state, room, has } = turn
  if (inCare(state.care, scene)) return { band: 'long', tone: 'warm', complete: true, slip: false }
  const situation = situationOf(plan, turn, scene)
  const bands = bandWeights(turn, situation, scene)
  const tones = toneWeights(turn, situation, scene)
  // A third reply in a row of the same length and tone is never rolled. If nothing else fits, another tone stands in.
  const isThird = (band: Band, tone: Tone): boolean =>
    state.rolls.length === 2 && state.rolls.every((last) => last.band === band && last.tone === tone)
  const pairs = PAIRS.filter(({ band, tone }) => bands[band] && !isThird(band, tone))
  const { band, tone } = dice.weighted(pairs, (pair) => (bands[pair.band] ?? 0) * (tones[pair.tone] ?? 0)) ??
    pairs.find((pair) => pair.tone === 'flat' || pair.tone === 'tired') ?? { band: 'short', tone: 'flat' }

  const { heard, carries } = situation
  const light = !room.serious && !room.tender && !situation.weighty && !GRAVE.some(has)
  const maySkim = light && !situation.touches && !carries && heard > 20 && !has('question')
  const suitsSticker = light && !situation.irked && heard > 0 && !has('question')
  const stickers =
    suitsSticker && !plan.act
      ? stickerChance(state.gravity, state.memory.entries, scene) * (has('quip') ? QUIP_STICKERS : 1)
      : 0
  // A reminder or a word for their day is one line, though it carries something.
  const oneLine = heard === 0 ? !situation.saysMore : !carries && !room.serious && !GRAVE.some(has)
  const [least, most] = BANDS[band]
  const suitsReaction = turn.owed.reacts && suitsSticker && !carries && !plan.act && most < BANDS.short[0]
  return {
    band,
    tone,
    length: most <= 10 ? most : Math.ceil(dice.between(least, most - (most % 5)) / 5) * 5,
    bubbles: oneLine && band === 'brief' ? 1 : band === 'short' ? dice.between(oneLine ? 1 : 2, 3) : BUBBLES[band],
    sticker: (suitsSticker && dice.chance(stickers)) || undefined,
    react: (suitsReaction && dice.chance(REACTS)) || undefined,
    complete: !(maySkim && dice.chance(0.2 + 0.4 * (1 - situation.energy))),
    slip: light && state.conversation.turns >= SLIPS.fromTurn && dice.chance(SLIPS.chance),
  }
}

/** A tone comes of chance, so where the talk has a mood of its own, only her being cross with the user is said. */
const showsTone = (tone: Tone, { state, owed, room }: Turn, scene: Scene): boolean =>
  owed.kind === 'reply' &&
  !room.grave &&
  (tone === 'cold' || tone === 'prickly' || !(room.serious || isWeighty(state, scene)))

export const roll: Module = {
  hear(state, { reading }) {
    const { gravity } = state
    const theirStickers = stickerShare(gravity, reading.text)
    return theirStickers === gravity.theirStickers ? state : { ...state, gravity: { ...gravity, theirStickers } }
  },
  plan: (plan, turn, scene, dice) => ({ roll: rollReply(plan, turn, scene, dice) }),
  commit: (state, { plan }) => ({ ...state, rolls: [...state.rolls, plan.roll].slice(-2) }),

  standing: (_, { persona, settings }) => [channelWords(persona, settings.channel)],
  cue({ roll: { band, tone, length, bubbles, slip, sticker, react }, plays }, turn, scene) {
    const { has } = turn
    const words = herWords(scene).roll
    if (length === undefined) return [words.inCare]
    if (plays && band === 'long') return [words.inPlay]
    const size = has('anchor') ? words.anchorSize : band === 'ample' ? words.inDepth(length) : words.size(length)
    const extras = [
      bubbles !== undefined && words.bubbles(bubbles),
      band === 'tiny' && has('quip') && words.bare,
      slip && words.slip,
      sticker ? words.withSticker : react && words.mayReact,
    ]
    return [clauses([showsTone(tone, turn, scene) && words.tones[tone], size, ...extras], scene)]
  },
}
