/** Affection as it is now: its numbers, and what it means for the tone of a reply. */
import { clamp, round } from '../../base/math.js'
import { memoOn } from '../../base/memo.js'
import { MINUTE } from '../../base/time.js'
import type { Tones } from '../roll/state.js'
import type { Scene } from '../scene.js'
import { lingering } from './moments.js'
import { type Stage, stageOf } from './relationship.js'
import { type Affection, absenceAt, cooled } from './state.js'

/** Closeness is the sum of the lines on this scale, and never complete. */
const CLOSENESS = { scale: 150, most: 0.9 }
/** How long a deed or a trigger colours her mood. */
const FRESH = 20 * MINUTE
/** From where each of these shows in her mood. */
export const SHOWS = { lift: 1, grudge: 3, anger: 14, warmth: 22, cold: -12, moment: 10 }

/** Something that colours her tone and is no part of the lines. */
export type Passing = { readonly amount: number } & (
  | { readonly kind: 'missing' | 'shyness' }
  | { readonly kind: 'trigger'; readonly event: string }
  /** `told`: the event is something that the user said. */
  | { readonly kind: 'moment'; readonly event: string; readonly at: number; readonly told: boolean }
)

interface Bond {
  readonly base: number
  readonly dynamics: number
  readonly stage: Stage
  readonly closeness: number
  /** The part of closeness that the slow line gives. */
  readonly ground: number
  readonly passing: readonly Passing[]
  /** Whether she is hurt or has cooled. */
  readonly sore: boolean
  readonly tones: Tones
}

export const isFresh = (at: number, now: number): boolean => Math.abs(now - at) < FRESH

function passingOf(affection: Affection, now: number): Passing[] {
  const { stirred } = affection
  const apart = absenceAt(affection, now)
  const passing: Passing[] = []
  if (stirred && isFresh(stirred.at, now))
    passing.push({ kind: 'trigger', amount: stirred.amount, event: stirred.event })
  if (apart > 0 && affection.stage !== 'estranged') passing.push({ kind: 'missing', amount: apart })
  if (apart < 0) passing.push({ kind: 'shyness', amount: apart })
  for (const { event, weight, told = false, at } of lingering(affection.moments, now)) {
    passing.push({ kind: 'moment', amount: weight, event, at, told })
  }
  return passing
}

/** Multipliers on the weights of her tones, bounded so that affection alone never fixes one. */
function tonesOf({ base, dynamics, grudge }: Affection, passing: readonly Passing[]): Tones {
  const sum = (ofMoments: boolean): number =>
    passing.reduce((total, { kind, amount }) => total + ((kind === 'moment') === ofMoments ? amount : 0), 0)
  const warmth = base / 5 + dynamics + sum(false) + clamp(sum(true) / 3, -8, 8) - 2 * grudge
  const lean = (doublesAt: number, least: number, most: number): number => clamp(2 ** (warmth / doublesAt), least, most)
  return {
    warm: warmth > 0 ? lean(90, 1, 1.35) : lean(20, 0.3, 1),
    playful: warmth > 0 ? lean(110, 1, 1.4) : lean(15, 0.2, 1),
    prickly: lean(-60, 0.75, 1.8),
    cold: lean(-15, 0.25, 6),
  }
}

function bondOf(stored: Affection, scene: Scene): Bond {
  const affection = cooled(stored, scene.at)
  const { base, dynamics } = affection
  // In care, nothing is held against the user.
  const forgiving = affection.guard === 'care'
  const passing = passingOf(affection, scene.at).filter(({ amount }) => !forgiving || amount > 0)
  return {
    base,
    dynamics,
    stage: stageOf(affection, scene.at),
    closeness: round(clamp((base + dynamics) / CLOSENESS.scale, 0, CLOSENESS.most), 3),
    ground: base / CLOSENESS.scale,
    passing,
    sore: !forgiving && (affection.grudge >= SHOWS.grudge || dynamics <= SHOWS.cold),
    tones: forgiving ? {} : tonesOf(affection, passing),
  }
}

/** A turn reads the same instant several times. */
export const affectionAt = memoOn(bondOf, ({ at }) => [at])
