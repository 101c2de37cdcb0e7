/** Which small acts she tends to: set by her traits, widened as she grows, and shaped by praise and scolding. */

import { round } from '../../base/math.js'
import type { Dice } from '../../base/random.js'
import {
  flag,
  type Infer,
  integer,
  list,
  number,
  object,
  oneOf,
  optional,
  orElse,
  text,
  verbatim,
} from '../../base/shape.js'
import { DAY, elapsed, HOUR, MINUTE } from '../../base/time.js'
import { fold } from '../../text/script.js'
import type { Signals } from '../../text/signals.js'
import { invalid } from '../invalid.js'
import type { Scene } from '../scene.js'
import { type Act, CHAT_ACTS, MOST_ACTS } from './pool.js'

export { type Act, actsShape, GAME_ACTS } from './pool.js'

/** The interactions (messages and feedback) from which each growth stage begins. */
const STAGE_BEGINS = [0, 50, 200, 600]
/** The share of free turns that carry an act. */
const ACT_CHANCE = 0.25
/** Feedback moves an act's bias this part of the way to 1 or -1. */
const FEEDBACK = { praise: 0.25, hug: 0.15, poke: -0.1, scold: -0.4 }
/** A full bias multiplies or divides a weight by `reach`. */
const BIAS = { reach: 5, halfLife: 14 * DAY }
/** Against going rigid: no act outweighs the rest together more than `lead` times, and `even` is shared out equally. */
const VARIETY = { lead: 2, even: 0.2 }
/** In chat, an act that was told off stops outright for a while, and the last act is less likely next. */
const SCOLDED_RESTS = 6 * HOUR
const REPEAT_WEIGHT = 0.4
/** A reaction later than this is not about her last act. */
const REACTS_WITHIN = 30 * MINUTE

export const habitsShape = object({
  interactions: orElse(integer(0), 0),
  biases: orElse(list(object({ id: verbatim, bias: number(-1, 1), at: number(), scolded: orElse(flag, false) })), []),
  /** `answered`: the user has spoken since. */
  last: optional(object({ id: verbatim, at: number(), answered: orElse(flag, false) })),
})

export type Habits = Infer<typeof habitsShape>
export type Feedback = keyof typeof FEEDBACK
export const feedbackShape = oneOf(Object.keys(FEEDBACK) as Feedback[])

export interface Licence {
  readonly mayTease: boolean
  /** An act of temper would not be out of place. */
  readonly mayCross: boolean
  readonly romance: boolean
  readonly closeness: number
}

export interface Chosen {
  readonly id: string
  readonly cue: string
  readonly teases: boolean
}

const poolOf = (scene: Scene): readonly Act[] => scene.persona.acts ?? CHAT_ACTS[scene.persona.language]
const stageOf = (habits: Habits): number => STAGE_BEGINS.findLastIndex((begins) => habits.interactions >= begins)
const chosen = ({ id, cue = id, teases }: Act): Chosen => ({ id, cue, teases })

function biasOf(habits: Habits, id: string, now: number): number {
  const stored = habits.biases.find((each) => each.id === id)
  return stored ? stored.bias * 0.5 ** (elapsed(stored.at, now) / BIAS.halfLife) : 0
}

function inclination({ trait, weight }: Act, { persona: { temper, energy, play } }: Scene): number {
  const traits = { temper, energy, play, mild: 1 - temper, quiet: 1 - energy, earnest: 1 - play }
  return weight * (0.4 + 1.2 * (trait ? traits[trait] : 0.5))
}

/** Each act with its chance; the chances add up to 1. */
function shares(habits: Habits, acts: readonly Act[], scene: Scene): { act: Act; share: number }[] {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
  const free = acts.map((act) => inclination(act, scene) * BIAS.reach ** biasOf(habits, act.id, scene.at))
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
  const stage = Math.max(stageOf(habits), Math.min(...pool.map((act) => act.stage)))
  return pool.filter((act) => act.stage <= stage)
}

/** `weights` are the chances of the unlocked acts. */
export function habitsAt(
  habits: Habits,
  scene: Scene,
): { stage: number; interactions: number; weights: Record<string, number> } {
  const weights = shares(habits, unlocked(habits, scene), scene).map(({ act, share }) => [act.id, round(share, 4)])
  return { stage: stageOf(habits), interactions: habits.interactions, weights: Object.fromEntries(weights) }
}

/** Now and then, an act for a reply that has room for one. */
export function pickAct(habits: Habits, licence: Licence, scene: Scene, dice: Dice): Chosen | undefined {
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
  const picked = dice.weighted(shares(habits, allowed, scene), weigh)
  return picked && chosen(picked.act)
}

/** An act for a game, at the chances that `habitsAt` gives. Pass it to `didAct`. */
export function chooseAct(habits: Habits, scene: Scene, dice: Dice): Chosen {
  const picked = dice.weighted(shares(habits, unlocked(habits, scene), scene), ({ share }) => share)
  if (!picked) throw invalid('acts', ({ edits }) => edits.noActs)
  return chosen(picked.act)
}

export const didAct = (habits: Habits, id: string, scene: Scene): Habits => ({
  ...habits,
  last: { id, at: scene.at, answered: false },
})

function shaped(habits: Habits, id: string, kind: Feedback, now: number): Habits {
  const pull = FEEDBACK[kind]
  const before = biasOf(habits, id, now)
  const bias = round(before + Math.abs(pull) * (Math.sign(pull) - before), 4)
  const others = habits.biases.filter((each) => each.id !== id)
  return { ...habits, biases: [...others, { id, bias, at: now, scolded: kind === 'scold' }].slice(-MOST_ACTS) }
}

/** With no `action` it is about the last act; before any, it only counts as an interaction. */
export function giveFeedback(habits: Habits, kind: Feedback, action: string | undefined, scene: Scene): Habits {
  const pool = poolOf(scene)
  const feedback = feedbackShape.parse(kind, 'kind')
  const name = optional(text(40, 1)).parse(action, 'action')
  const id = name === undefined ? habits.last?.id : pool.find((act) => fold(act.id) === fold(name))?.id
  const known = pool.map((act) => act.id)
  if (name !== undefined && id === undefined) throw invalid('action', ({ edits }) => edits.noSuchAct(name, known))
  const counted = { ...habits, interactions: habits.interactions + 1 }
  return id === undefined ? counted : shaped(counted, id, feedback, scene.at)
}

/** On to the next stage, if there is one. */
export function grow(habits: Habits): Habits {
  const interactions = STAGE_BEGINS[stageOf(habits) + 1]
  return interactions === undefined ? habits : { ...habits, interactions }
}

/** What stands just before an act's name when the user asks for less of it, or for more. */
const ASKS_LESS =
  /((?<![特分区告个])别(?![人的])|不要|不许|不准|能不能不|(不|不太|不是很)(喜欢|爱听)你|讨厌你|烦你|你少)[^,.!?。\s]{0,4}$|\b(stop|quit|don'?t|no more|hate) (\w+ ){0,2}$/
const ASKS_MORE = /((?<![不没太])(喜欢|爱听|爱看)你[^,.!?。\s]{0,4}|你多|可以多)$|\blove your $/
const LAUGHS = /哈哈|嘿嘿|笑死|hhh|haha|\blol\b|lmao|233|😂|🤣/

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
  const heard = { ...habits, interactions: habits.interactions + 1, ...(last && { last: { ...last, answered: true } }) }
  const named = namedFeedback(reading, poolOf(scene))
  if (named) return shaped(heard, named.id, named.kind, scene.at)
  if (!last || last.answered || elapsed(last.at, scene.at) > REACTS_WITHIN) return heard
  const kind = reaction(reading)
  return kind ? shaped(heard, last.id, kind, scene.at) : heard
}
