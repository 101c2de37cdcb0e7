/** Her habits as they are stored: how far she has grown, and how praise and scolding have biased each act. */
import { round } from '../../base/math.js'
import { flag, type Infer, integer, list, number, object, oneOf, optional, orElse, verbatim } from '../../base/shape.js'
import { DAY, elapsed } from '../../base/time.js'
import { MOST_ACTS } from './pool.js'

/** The interactions (messages and feedback) from which each growth stage begins. */
const STAGE_BEGINS = [0, 50, 200, 600]
/** Feedback moves an act's bias this part of the way to 1 or -1. */
const FEEDBACK = { praise: 0.25, hug: 0.15, poke: -0.1, scold: -0.4 }
const BIAS_HALF_LIFE = 14 * DAY

export const habitsShape = object({
  interactions: orElse(integer(0), 0),
  biases: orElse(list(object({ id: verbatim, bias: number(-1, 1), at: number(), scolded: orElse(flag, false) })), []),
  /** How many times a cue has offered a step in familiarity, and when last. */
  offered: optional(object({ count: integer(0), at: number() })),
  /** `answered`: the user has spoken since. */
  last: optional(object({ id: verbatim, at: number(), answered: orElse(flag, false) })),
})

export type Habits = Infer<typeof habitsShape>
export type Feedback = keyof typeof FEEDBACK
export const feedbackShape = oneOf(Object.keys(FEEDBACK) as Feedback[])

export const growthStage = (habits: Habits): number =>
  STAGE_BEGINS.findLastIndex((begins) => habits.interactions >= begins)

/** On to the next stage, if there is one. */
export function grown(habits: Habits): Habits {
  const interactions = STAGE_BEGINS[growthStage(habits) + 1]
  return interactions === undefined ? habits : { ...habits, interactions }
}

export function biasOf(habits: Habits, id: string, now: number): number {
  const stored = habits.biases.find((each) => each.id === id)
  return stored ? stored.bias * 0.5 ** (elapsed(stored.at, now) / BIAS_HALF_LIFE) : 0
}

export function withFeedback(habits: Habits, id: string, kind: Feedback, now: number): Habits {
  const pull = FEEDBACK[kind]
  const before = biasOf(habits, id, now)
  const bias = round(before + Math.abs(pull) * (Math.sign(pull) - before), 4)
  const others = habits.biases.filter((each) => each.id !== id)
  return { ...habits, biases: [...others, { id, bias, at: now, scolded: kind === 'scold' }].slice(-MOST_ACTS) }
}

export const didAct = (habits: Habits, id: string, at: number): Habits => ({
  ...habits,
  last: { id, at, answered: false },
})
