/** Her cycle, counted from a fixed first day. It shows as behaviour only: no day count leaves this file. */
import { hash } from '../../base/random.js'
import { daysBetween } from '../../base/time.js'
import type { Scene, Tone } from '../scene.js'

export type Phase = 'period' | 'follicular' | 'ovulation' | 'luteal'

const PERIOD_DAYS = 5
const OVULATION_DAYS = 3
/** The second half keeps its length; it is the first that varies with the cycle's. */
const LUTEAL_DAYS = 13
const LEAST_FOLLICULAR_DAYS = 2
/** The first days of a period are the hard ones, and of the luteal phase only the last are felt. */
const HARD_DAYS = 2
const TENSE_DAYS = 5

export interface Body {
  readonly phase: Phase
  /** Multiplies what a message costs her energy. */
  readonly drain: number
  /** Multiply the weights of her tones. */
  readonly tones: Partial<Record<Tone, number>>
  readonly stretch: keyof typeof STRETCHES
}

const STRETCHES = {
  period: { phase: 'period', drain: 1.5, tones: { tired: 3, prickly: 1.5, playful: 0.4 } },
  easing: { phase: 'period', drain: 1.2, tones: { tired: 1.8, playful: 0.7 } },
  follicular: { phase: 'follicular', drain: 0.9, tones: { playful: 1.2, tired: 0.8 } },
  ovulation: { phase: 'ovulation', drain: 0.85, tones: { warm: 1.3, playful: 1.4, tired: 0.6 } },
  even: { phase: 'luteal', drain: 1, tones: {} },
  luteal: { phase: 'luteal', drain: 1.2, tones: { prickly: 1.8, tired: 1.3, playful: 0.8 } },
} as const

/** `day` counts from 0. */
function stretchOf(day: number, length: number): keyof typeof STRETCHES {
  const ovulation = Math.max(PERIOD_DAYS + LEAST_FOLLICULAR_DAYS, length - LUTEAL_DAYS - OVULATION_DAYS)
  if (day < PERIOD_DAYS) return day < HARD_DAYS ? 'period' : 'easing'
  if (day < ovulation) return 'follicular'
  if (day < ovulation + OVULATION_DAYS) return 'ovulation'
  return day < length - TENSE_DAYS ? 'even' : 'luteal'
}

/** `bornOn` is the date on which her state was created. `override` is a cycle taken over from an import. */
export function bodyAt(
  bornOn: string,
  { persona: { cycle }, settings, seed, date }: Scene,
  override?: { readonly firstDay: string; readonly length: number },
): Body | undefined {
  if (!cycle) return undefined
  const length = settings.cycleLength ?? override?.length ?? cycle.length
  const start = Math.min(length, settings.cycleDayStart ?? cycle.dayStart ?? 1 + (hash(seed, 'cycle') % length))
  const days = override ? daysBetween(override.firstDay, date) : daysBetween(bornOn, date) + start - 1
  const stretch = stretchOf(((days % length) + length) % length, length)
  return { stretch, ...STRETCHES[stretch] }
}
