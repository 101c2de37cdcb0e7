/** Which small act she picks, by her traits and biases, and what counts as feedback on one. */
import { round } from '../../base/math.js'
import type { Dice } from '../../base/random.js'
import { optional, text } from '../../base/shape.js'
import { elapsed, HOUR, MINUTE } from '../../base/time.js'
import { anyLanguage } from '../../language/patterns.js'
import { fold } from '../../text/fold.js'
import type { Signals } from '../../text/signals.js'
import { invalid } from '../invalid.js'
import type { Scene } from '../scene.js'
import { type Act, chatActs } from './pool.js'
import { biasOf, type Feedback, feedbackShape, growthStage, type Habits, withFeedback } from './state.js'

/** The share of free turns that carry an act. */
const ACT_CHANCE = 0.25
/** A full bias multiplies or divides a weight by this. */
const BIAS_REACH = 5
/** For variety, no act outweighs all the rest more than `lead` times, and `even` of the chance is shared equally. */
const VARIETY = { lead: 2, even: 0.2 }
/** In chat, an act that was told off stops outright for a while, and the last act is less likely next. */
const SCOLDED_RESTS = 6 * HOUR
const REPEAT_WEIGHT = 0.4
/** A reaction later than this is not about her last act. */
const REACTS_WITHIN = 30 * MINUTE
const ASKS_LESS = anyLanguage(({ habits }) => habits.asksLess)
const ASKS_MORE = anyLanguage(({ habits }) => habits.asksMore)
const LAUGHS = anyLanguage(({ habits }) => habits.laughs)

/** Which acts the moment allows. */
export interface Licence {
  readonly mayTease: boolean
  /** An act of temper would not be out of place. */
  readonly mayCross: boolean
  readonly romance: boolean
  readonly closeness: number
}

const poolOf = ({ persona }: Scene): readonly Act[] => persona.acts ?? chatActs(persona.language)

function inclination({ trait, weight }: Act, { persona: { temper, energy, play } }: Scene): number {
  const traits = { temper, energy, play, mild: 1 - temper, quiet: 1 - energy, earnest: 1 - play }
  return weight * (0.4 + 1.2 * (trait ? traits[trait] : 0.5))
}

/** Each act with its chance; the chances add up to 1. */
function shares(habits: Habits, acts: readonly Act[], scene: Scene): { act: Act; share: number }[] {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
  const free = acts.map((act) => inclination(act, scene) * BIAS_REACH ** biasOf(habits, act.id, scene.at))
  const all = sum(free)
  const held = free.map((weight) => (acts.length > 1 ? Math.min(weight, VARIETY.lead * (all - weight)) : weight))
  const total = sum(held)
  return acts.map((act, index) => ({
    act,
    share: VARIETY.even / acts.length + ((1 - VARIETY.even) * (held[index] ?? 0)) / total,
  }))
}

/** A pool that has nothing at her stage starts at its own first. */
function unlocked(habits: Habits, scene: Scene): Act[] {
  const pool = poolOf(scene)
  const stage = Math.max(growthStage(habits), Math.min(...pool.map((act) => act.stage)))
  return pool.filter((act) => act.stage <= stage)
}

/** `weights` are the chances of the unlocked acts. */
export function habitsAt(
  habits: Habits,
  scene: Scene,
): { stage: number; interactions: number; weights: Record<string, number> } {
  const weights = shares(habits, unlocked(habits, scene), scene).map(({ act, share }) => [act.id, round(share, 4)])
  return { stage: growthStage(habits), interactions: habits.interactions, weights: Object.fromEntries(weights) }
}

/** Now and then, an act for a reply that has room for one. */
export function pickAct(habits: Habits, licence: Licence, scene: Scene, dice: Dice): Act | undefined {
  if (!dice.chance(ACT_CHANCE)) return undefined
  const rests = (act: Act): boolean =>
    habits.biases.some(({ id, at, scolded }) => id === act.id && scolded && Math.abs(scene.at - at) < SCOLDED_RESTS)
  const allowed = unlocked(habits, scene).filter(
    (act) =>
      act.cue !== undefined &&
      (licence.mayTease || !act.teases) &&
      (licence.mayCross || act.trait !== 'temper') &&
      (licence.romance || !act.romance) &&
      licence.closeness >= act.closeness &&
      !rests(act),
  )
  const weigh = ({ act, share }: { act: Act; share: number }): number =>
    share * (act.id === habits.last?.id ? REPEAT_WEIGHT : 1)
  return dice.weighted(shares(habits, allowed, scene), weigh)?.act
}

/** An act for a game, at the chances that `habitsAt` gives. Pass it to `didAct`. */
export function chooseAct(habits: Habits, scene: Scene, dice: Dice): Act {
  const picked = dice.weighted(shares(habits, unlocked(habits, scene), scene), ({ share }) => share)
  if (!picked) throw invalid('acts', (words) => words.habits.noActs)
  return picked.act
}

/** With no `action` it is about the last act; before any, it only counts as an interaction. */
export function giveFeedback(habits: Habits, kind: Feedback, action: string | undefined, scene: Scene): Habits {
  const pool = poolOf(scene)
  const feedback = feedbackShape.parse(kind, 'kind')
  const name = optional(text(40, 1)).parse(action, 'action')
  const id = name === undefined ? habits.last?.id : pool.find((act) => fold(act.id) === fold(name))?.id
  const known = pool.map((act) => act.id)
  if (name !== undefined && id === undefined) throw invalid('action', (words) => words.habits.noSuchAct(name, known))
  const counted = { ...habits, interactions: habits.interactions + 1 }
  return id === undefined ? counted : withFeedback(counted, id, feedback, scene.at)
}

function namedFeedback({ text, signals }: Signals, pool: readonly Act[]): { id: string; kind: Feedback } | undefined {
  for (const { id, words } of pool) {
    for (const word of words) {
      const index = text.indexOf(word)
      if (index < 0) continue
      const before = text.slice(Math.max(0, index - 12), index)
      if (ASKS_LESS.test(before)) return { id, kind: 'scold' }
      if (ASKS_MORE.test(before)) return { id, kind: 'praise' }
      if (signals.includes('scold')) return { id, kind: 'scold' }
      if (signals.includes('praise')) return { id, kind: 'praise' }
    }
  }
  return undefined
}

function reaction({ text, signals }: Signals): Feedback | undefined {
  if (signals.includes('scold')) return 'scold'
  if (signals.includes('insult') || signals.includes('slight')) return 'poke'
  if (signals.includes('praise')) return 'praise'
  return signals.includes('affection') || LAUGHS.test(text) ? 'hug' : undefined
}

/** A message may name an act (别老反问), or simply react to the one that she has just done. */
export function hearHabits(habits: Habits, reading: Signals, scene: Scene): Habits {
  const { last } = habits
  const heard = { ...habits, interactions: habits.interactions + 1, last: last && { ...last, answered: true } }
  const named = namedFeedback(reading, poolOf(scene))
  if (named) return withFeedback(heard, named.id, named.kind, scene.at)
  if (!last || last.answered || elapsed(last.at, scene.at) > REACTS_WITHIN) return heard
  const kind = reaction(reading)
  return kind ? withFeedback(heard, last.id, kind, scene.at) : heard
}
