/** A caller that keeps the score of affection itself: how that enters her state, and what it reads back. */
import { round } from '../../base/math.js'
import { clockText, elapsed, HOUR, localTime, MINUTE } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import { sampled } from '../emotion/chart.js'
import { later, type Scene } from '../scene.js'
import type { State } from '../state.js'
import { type AffectionUpdate, affectionAt, lingering, setAffection, startAffection } from './index.js'
import type { Lines } from './relationship.js'

export interface ScoreUpdate extends AffectionUpdate {
  /** The caller's own sum of the lines, which is only checked. */
  readonly display?: number
  /** When it happened, if not now. */
  readonly at?: number
}

export interface Absence {
  readonly kind: 'none' | 'missing' | 'shyness'
  /** It colours her tone, and is no part of the lines. */
  readonly amount: number
  readonly hours: number
}

/** `2025-12-25 15:00`, on the user's clock. */
export function timeText(at: number, { userZone }: Scene): string {
  const { date, minute } = localTime(at, userZone)
  return `${date} ${clockText(minute)}`
}

/** Only a bond that nothing has happened in yet can be given other lines to start from. */
export const startScore = (state: State, lines: Partial<Lines>, scene: Scene): State =>
  state.affection.at === undefined ? { ...state, affection: startAffection(scene, lines) } : state

/** `held` says what was not granted. */
export function keepScore(state: State, update: ScoreUpdate, now: Scene): { state: State; held: string[] } {
  const { display, at: wanted = now.at, ...lines } = update
  // Free choice of the date would open a day's allowance at will, or invent an absence.
  const at = Math.min(now.at, Math.max(wanted, state.affection.at ?? wanted))
  const scene = later(now, at)
  const { affection: set, held } = setAffection(state.affection, lines, scene)
  // The values are the caller's as of now, also when it has the year wrong.
  const affection = at < now.at ? { ...set, givenAt: now.at } : set
  const say = WORDS[now.userLanguage].edits.score
  if (Math.abs(at - wanted) >= MINUTE) held.push(say.time(timeText(at, now), wanted < at))
  if (display !== undefined && round(display, 1) !== round(lines.base + lines.dynamics, 1))
    held.push(say.display(display))
  return { state: sampled({ ...state, affection }, scene), held }
}

export function absenceOf({ affection, care }: State, scene: Scene): Absence {
  const { passing } = affectionAt(affection, scene, { minor: care.minor })
  const hours = round(elapsed(affection.at ?? scene.at, scene.at) / HOUR, 1)
  for (const { kind, amount } of passing) if (kind === 'missing' || kind === 'shyness') return { kind, amount, hours }
  return { kind: 'none', amount: 0, hours }
}

/** The moments that linger, weightiest first, and the words that bring one back. */
export function keptOf({ affection }: State, scene: Scene): { moments: object[]; triggers: string[] } {
  return {
    moments: lingering(affection.moments, scene.at).map(({ event, impact, weight, kw, at }) => ({
      event,
      impact,
      weight,
      kw,
      time: timeText(at, scene),
    })),
    triggers: affection.triggers.map(({ word }) => word),
  }
}
