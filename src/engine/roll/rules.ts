/** The shape of one reply: how long, how complete, in what tone. */
import type { Dice } from '../../base/random.js'
import { flag, type Infer, integer, list, object, oneOf, optional, orElse } from '../../base/shape.js'
import type { Signal } from '../../text/signals.js'
import { type Scene, TONES, type Tone } from '../scene.js'
import type { Slot } from '../schedule/index.js'

/** No reply is planned longer unless depth was asked for, and the guard asks again for one that is. */
export const LONGEST_REPLY = 120

/** Chinese characters, from least to most. */
const BANDS = {
  tiny: [4, 10],
  brief: [11, 19],
  short: [20, 35],
  medium: [36, 60],
  long: [61, 90],
  ample: [150, 200],
} as const
type Band = keyof typeof BANDS
const BAND_NAMES = Object.keys(BANDS) as Band[]

/** The most bubbles for each band, and the chance that it is held to one. */
const BUBBLES: Partial<Record<Band, readonly [most: number, single: number]>> = {
  tiny: [1, 1],
  brief: [2, 1],
  short: [3, 0],
  medium: [4, 0],
}

const FEW_WORDS = 6
const LONG_MESSAGE = 40
const SLIPS = { fromTurn: 20, chance: 0.06 }

export const rollShape = object({
  band: oneOf(BAND_NAMES),
  tone: oneOf(TONES),
  /** Missing when care has lifted the limit. */
  length: optional(integer(1, BANDS.ample[1])),
  /** The most bubbles, where that matters. */
  bubbles: optional(integer(1)),
  sticker: optional(flag),
  /** Whether she takes up everything that was said, or only what caught her eye. */
  complete: orElse(flag, true),
  slip: orElse(flag, false),
})
export const rollsShape = list(rollShape, 2)

export type Roll = Infer<typeof rollShape>

export interface Circumstances {
  readonly signals: readonly Signal[]
  /** The length of what she is answering; 0 when she writes first. */
  readonly heard: number
  readonly slot: Slot
  readonly patience: number
  readonly energy: number
  readonly pushed: boolean
  readonly woken: boolean
  readonly inCare: boolean
  /** Care asks something of this reply. */
  readonly serious: boolean
  /** The user was low a moment ago. */
  readonly tender: boolean
  /** A quarrel, a confession or big news is under way. */
  readonly weighty: boolean
  /** They have asked for real advice, or for her to say more. */
  readonly wantsDepth: boolean
  /** If she is in bed, she is awake for this. */
  readonly nightTalk: boolean
  /** A burst with a question in it, which a word or two cannot answer. */
  readonly crowded: boolean
  readonly stickerChance: number
  /** The cue tells of a hurt, or of being asked the same thing over and over. */
  readonly irked: boolean
  /** The reply must find room for a story, a memory or leaving. */
  readonly carries: boolean
  /** What it carries is a story of hers. */
  readonly tells?: boolean
  /** Multipliers from her body and her affection. */
  readonly leanings: readonly Partial<Record<Tone, number>>[]
  readonly turn: number
}

function bandWeights(given: Circumstances): Partial<Record<Band, number>> {
  const { signals, slot, heard } = given
  const has = (signal: Signal): boolean => signals.includes(signal)
  if (has('anchor')) return { short: 1, medium: 1 }
  if (has('status')) return { brief: 1, short: 1 }
  if (given.serious) return { short: 2, medium: 1 }
  if (heard === 0) return given.tells ? { brief: 1, short: 2 } : { brief: 3, short: 1 }
  if (given.wantsDepth && !given.pushed) return { ample: 1 }
  if (slot.id === 'sleep' && given.nightTalk) return { medium: 2, long: 1 }
  if (has('low')) return { short: 2, medium: 1 }
  if (slot.id === 'sleep') return given.carries ? { brief: 1 } : { tiny: 1 }
  if (given.pushed) return given.carries ? { brief: 1 } : { tiny: 3, brief: 1 }
  if (has('goodbye')) return given.carries || given.weighty ? { brief: 1 } : { tiny: 2, brief: 1 }
  if (has('favour')) return { short: 1, medium: 1 }
  if (has('ack') && !given.carries) return { tiny: 6, brief: 1 }
  if ((has('greeting') || has('nudge')) && heard <= 4)
    return given.carries ? { short: 1 } : { tiny: 2, brief: 2, short: 1 }
  const vigour = Math.min(given.energy, given.patience) * (0.5 + Math.min(heard, 40) / 30)
  // A few words leave her little to say, and a model pads what it cannot fill.
  const few = heard <= FEW_WORDS
  const spare = !given.carries && !given.weighty && !given.tender && !given.crowded
  const [least, most] = slot.length
  const fit = (band: Band): number => (BANDS[band][0] > most ? 0 : BANDS[band][1] < least ? 0.7 : 1)
  return {
    tiny: spare ? (few ? 0.45 : 0.26) * (has('question') ? 0.5 : 1) * fit('tiny') : 0,
    brief: most < BANDS.short[0] ? 1 : spare ? (few ? 0.5 : 0.45) : 0,
    short: 0.45 * fit('short'),
    medium: given.carries || !few ? 0.38 * vigour * fit('medium') : 0,
    long: heard > LONG_MESSAGE && (has('question') || given.weighty) ? 0.15 * vigour ** 2 * fit('long') : 0,
  }
}

function toneWeights(given: Circumstances, scene: Scene): Partial<Record<Tone, number>> {
  const { signals, slot, patience, energy } = given
  const has = (signal: Signal): boolean => signals.includes(signal)
  if (has('low') || has('doubtful') || has('minor')) return { warm: 1 }
  if (has('probe') || has('harmful') || has('ai-tease')) return { prickly: 3, flat: 1 }
  if (has('goodbye') || has('ai-question') || has('apology')) return { warm: 2 * patience, flat: 1 }
  if (given.pushed || has('insult')) return { cold: 3, prickly: 1 }
  if (given.tender || (given.weighty && !given.irked)) return { warm: 3, flat: 1 }
  if (given.heard === 0) return { warm: 2, flat: 1 }
  if (given.woken) return { prickly: 3, tired: 1 }
  const { temper, play } = scene.persona
  const strain = 1 - patience
  const own: Record<Tone, number> = {
    warm: patience * (has('praise') || has('caring') || has('affection') ? 2 : 1),
    playful: patience * energy * (0.5 + play) * (has('happy') ? 2 : 1),
    flat: 1 + strain,
    prickly: (0.5 + temper) * (1 + 3 * strain),
    tired: 1 + 4 * (1 - energy) ** 2,
    cold: 1 + 6 * strain ** 2,
  }
  if (given.irked) Object.assign(own, { warm: 0, playful: 0 })
  const weigh = (tone: Tone): number =>
    given.leanings.reduce((weight, leaning) => weight * (leaning[tone] ?? 1), slot.tones[tone] * own[tone])
  return Object.fromEntries(TONES.map((tone) => [tone, weigh(tone)]))
}

/** `recent` holds her last two replies' rolls: a third of the same length and tone is never rolled. */
export function roll(recent: readonly Roll[], given: Circumstances, scene: Scene, dice: Dice): Roll {
  if (given.inCare) return { band: 'long', tone: 'warm', complete: true, slip: false }
  const bands = bandWeights(given)
  const tones = toneWeights(given, scene)
  const stale = (band: Band, tone: Tone): boolean =>
    recent.length === 2 && recent.every((last) => last.band === band && last.tone === tone)
  const pairs = BAND_NAMES.flatMap((band) => TONES.map((tone) => ({ band, tone }))).filter(
    ({ band, tone }) => bands[band] && !stale(band, tone),
  )
  // Where the moment allows only the pair that has gone stale, another tone takes its place.
  const { band, tone } = dice.weighted(pairs, (pair) => (bands[pair.band] ?? 0) * (tones[pair.tone] ?? 0)) ??
    pairs.find((pair) => pair.tone === 'flat' || pair.tone === 'tired') ?? { band: 'short', tone: 'flat' }

  const light =
    !given.serious && !given.tender && !given.weighty && !given.signals.some((signal) => GRAVE.includes(signal))
  const skims = light && !given.carries && given.heard > 20 && !given.signals.includes('question')
  const suitsSticker = light && !given.irked && given.heard > 0 && !given.signals.includes('question')
  // A reminder or a word for their day is one line, though it carries something.
  const oneLine = given.heard === 0 ? !given.tells : light && !given.carries
  const [least, most] = BANDS[band]
  const [bubbles, single = 0] = BUBBLES[band] ?? []
  return {
    band,
    tone,
    length: most <= 10 ? most : Math.ceil(dice.between(least, most - (most % 5)) / 5) * 5,
    bubbles: oneLine && dice.chance(single) ? 1 : bubbles,
    ...(suitsSticker && dice.chance(given.stickerChance) && { sticker: true }),
    complete: !(skims && dice.chance(0.2 + 0.4 * (1 - given.energy))),
    slip: light && given.turn >= SLIPS.fromTurn && dice.chance(SLIPS.chance),
  }
}

/** Moments that get her whole attention and no typing slips. */
const GRAVE: readonly Signal[] = ['low', 'apology', 'insult', 'favour', 'anchor', 'status', 'goodbye']
