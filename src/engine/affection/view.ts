/** Affection as it is now: its numbers for programs, and what it means for a reply. */

import { clamp, round } from '../../base/math.js'
import { memoOn } from '../../base/memo.js'
import { MINUTE } from '../../base/time.js'
import type { Scene, Tone } from '../scene.js'
import { absenceAt } from './absence.js'
import { lingering } from './moments.js'
import { type Stage, stageOf } from './relationship.js'
import { type Affection, cooled } from './state.js'

/** Closeness is the display on this scale, and never complete. */
const CLOSENESS = { scale: 150, most: 0.9 }
/** How long a deed or a trigger colours her mood. */
const FRESH = 20 * MINUTE
/** From where each of these shows in her mood. */
const SHOWS = { lift: 1, grudge: 3, anger: 14, warmth: 22, cold: -12, moment: 10 }
const LIFTING = ['praise', 'fond', 'care', 'joy', 'milestone', 'event'] as const

/** Something that colours her tone and is no part of the lines. */
export type Passing = { readonly amount: number } & (
  | { readonly kind: 'missing' | 'shyness' }
  | { readonly kind: 'trigger'; readonly event: string }
  /** `told`: the event is something that the user said. */
  | { readonly kind: 'moment'; readonly event: string; readonly at: number; readonly told: boolean }
)

/** One cause of her mood. */
export type Cause =
  | Passing
  | { readonly kind: 'apology'; readonly effect: 'doubted' | 'mended' | 'eased' | 'fading' }
  | { readonly kind: 'slighted' }
  /** With no `event`, it is the user's own words that hurt. */
  | { readonly kind: 'hurt'; readonly angry: boolean; readonly event: string }
  | { readonly kind: 'lift'; readonly deed: (typeof LIFTING)[number]; readonly event: string }
  | { readonly kind: 'weather'; readonly is: 'cold' | 'thawing' | 'drawn' | 'warm' }

export interface Bond {
  readonly base: number
  readonly dynamics: number
  readonly stage: Stage
  readonly closeness: number
  readonly romance: boolean
  readonly passing: readonly Passing[]
  /** None when her mood is unremarkable. */
  readonly causes: readonly Cause[]
  /** Whether she is hurt or has cooled. */
  readonly sore: boolean
  readonly tones: Partial<Record<Tone, number>>
}

const isFresh = (at: number, now: number): boolean => Math.abs(now - at) < FRESH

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

function grudgeOf({ grudge, grievance, latest, apologies }: Affection, now: number): Cause | undefined {
  if (latest?.deed === 'apology' && latest.dynamics > 0 && isFresh(latest.at, now)) {
    return { kind: 'apology', effect: apologies > 2 ? 'doubted' : grudge < SHOWS.grudge ? 'mended' : 'eased' }
  }
  if (grudge < SHOWS.grudge || !grievance) return undefined
  const { deed, what } = grievance
  const angry = grudge >= SHOWS.anger
  if (deed === 'apology') return { kind: 'apology', effect: 'fading' }
  return deed === 'slight' && !angry
    ? { kind: 'slighted' }
    : { kind: 'hurt', angry, event: deed === 'event' ? what : '' }
}

function liftOf({ latest }: Affection, now: number): Cause | undefined {
  if (!latest || latest.dynamics < SHOWS.lift || !isFresh(latest.at, now)) return undefined
  const deed = LIFTING.find((each) => each === latest.deed)
  return deed && { kind: 'lift', deed, event: latest.what }
}

function weatherOf({ base, dynamics }: Affection): Cause | undefined {
  if (dynamics <= SHOWS.cold) return { kind: 'weather', is: 'cold' }
  if (dynamics < SHOWS.warmth) return undefined
  return { kind: 'weather', is: base < SHOWS.cold ? 'thawing' : base < dynamics / 2 ? 'drawn' : 'warm' }
}

/** `forgiving`: in care, nothing is held against the user. */
function causesOf(affection: Affection, passing: readonly Passing[], forgiving: boolean, now: number): Cause[] {
  const grudge = forgiving ? undefined : grudgeOf(affection, now)
  const pressing = [...(grudge ? [grudge] : []), ...passing.filter(({ kind }) => kind !== 'moment')]
  if (pressing.length > 0) return pressing.slice(0, 2)
  const moment = passing.find(({ kind, amount }) => kind === 'moment' && Math.abs(amount) >= SHOWS.moment)
  const cause = liftOf(affection, now) ?? (forgiving ? undefined : (weatherOf(affection) ?? moment))
  return cause ? [cause] : []
}

/** Multipliers on the weights of her tones, bounded so that affection alone never fixes one. */
function tonesOf({ base, dynamics, grudge }: Affection, passing: readonly Passing[]): Bond['tones'] {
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

function bondOf(stored: Affection, scene: Scene, { minor = false } = {}): Bond {
  const affection = cooled(stored, scene.at)
  const { base, dynamics } = affection
  const stage = stageOf(affection, scene.at)
  const forgiving = affection.guard === 'care'
  const passing = passingOf(affection, scene.at).filter(({ amount }) => !forgiving || amount > 0)
  return {
    base,
    dynamics,
    stage,
    closeness: round(clamp((base + dynamics) / CLOSENESS.scale, 0, CLOSENESS.most), 3),
    romance: scene.persona.relationship.kind === 'love' && !minor && stage !== 'stranger',
    passing,
    causes: causesOf(affection, passing, forgiving, scene.at),
    sore: !forgiving && (affection.grudge >= SHOWS.grudge || dynamics <= SHOWS.cold),
    tones: forgiving ? {} : tonesOf(affection, passing),
  }
}

/** A turn reads the same instant several times. */
export const affectionAt = memoOn(bondOf, ({ at, persona }, { minor = false } = {}) => [at, persona, minor])
