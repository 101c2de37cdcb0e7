/** Her cycle. It shows as behaviour only: attention and the roll read it, and no day count reaches the model. */
import { dice, hash } from '../../base/random.js'
import { daysBetween } from '../../base/time.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'
import { authored } from '../turn/frame.js'
import type { Module } from '../turn/module.js'

const PERIOD_DAYS = 5
const OVULATION_DAYS = 3
/** The second half keeps its length; it is the first that varies with the cycle's. */
const LUTEAL_DAYS = 13
const LEAST_FOLLICULAR_DAYS = 2
/** The first days of a period are the hard ones, and of the luteal phase only the last are felt. */
const HARD_DAYS = 2
const TENSE_DAYS = 5

/** `drain` multiplies what a message costs her energy, and `tones` the weights of her tones. */
const STRETCHES = {
  period: { phase: 'period', drain: 1.5, tones: { tired: 3, prickly: 1.5, playful: 0.4 } },
  easing: { phase: 'period', drain: 1.2, tones: { tired: 1.8, playful: 0.7 } },
  follicular: { phase: 'follicular', drain: 0.9, tones: { playful: 1.2, tired: 0.8 } },
  ovulation: { phase: 'ovulation', drain: 0.85, tones: { warm: 1.3, playful: 1.4, tired: 0.6 } },
  even: { phase: 'luteal', drain: 1, tones: {} },
  luteal: { phase: 'luteal', drain: 1.2, tones: { prickly: 1.8, tired: 1.3, playful: 0.8 } },
} as const

type Stretch = keyof typeof STRETCHES
type Body = (typeof STRETCHES)[Stretch] & { readonly stretch: Stretch }

/** `day` counts from 0. */
function stretchOf(day: number, length: number): Stretch {
  const ovulation = Math.max(PERIOD_DAYS + LEAST_FOLLICULAR_DAYS, length - LUTEAL_DAYS - OVULATION_DAYS)
  if (day < PERIOD_DAYS) return day < HARD_DAYS ? 'period' : 'easing'
  if (day < ovulation) return 'follicular'
  if (day < ovulation + OVULATION_DAYS) return 'ovulation'
  return day < length - TENSE_DAYS ? 'even' : 'luteal'
}

/** The cycle counts from the day on which her state was created, unless an import has brought one. */
export function bodyAt({ bornOn, cycle: imported }: Pick<State, 'bornOn' | 'cycle'>, scene: Scene): Body | undefined {
  const { persona, settings, seed, date } = scene
  const { cycle } = persona
  if (!cycle) return undefined
  const length = settings.cycleLength ?? imported?.length ?? cycle.length
  const start = Math.min(length, settings.cycleDayStart ?? cycle.dayStart ?? 1 + (hash(seed, 'cycle') % length))
  const days = imported ? daysBetween(imported.firstDay, date) : daysBetween(bornOn, date) + start - 1
  const stretch = stretchOf(((days % length) + length) % length, length)
  return { stretch, ...STRETCHES[stretch] }
}

/** How she feels today. The author's words are not yet expanded or defused. */
export function bodyWords(body: Body | undefined, scene: Scene): string | undefined {
  if (!body || body.stretch === 'even') return undefined
  const choices = scene.persona.cycle?.words[body.stretch] ?? herWords(scene).cycle[body.stretch]
  return dice(hash(scene.seed, scene.date, 'body')).pick(choices)
}

export const cycle: Module = {
  briefing: ({ state }, scene) => [authored(bodyWords(bodyAt(state, scene), scene), scene)],
}
