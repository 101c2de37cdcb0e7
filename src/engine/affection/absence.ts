/** What time apart does: days of it are missing the user, weeks of it are shyness. Neither is ever held against them. */
import { clamp, round } from '../../base/math.js'
import { DAY, elapsed, HOUR } from '../../base/time.js'
import { type Affection, amended } from './state.js'

const MISSING = { from: 3 * DAY, full: 7 * DAY, least: 10, most: 20 }
const SHYNESS = { from: 14 * DAY, full: 60 * DAY, least: -5, most: -10 }
/** Either is gone after this many turns, or with the conversation. */
const THAW = { turns: 6, within: 3 * HOUR }

function effectOf(gap: number): number {
  if (gap < MISSING.from) return 0
  const { from, full, least, most } = gap < SHYNESS.from ? MISSING : SHYNESS
  return round(least + (most - least) * clamp((gap - from) / (full - from), 0, 1), 1)
}

/** The user is here, after `gap` away. */
export function met<A extends Affection>(affection: A, gap: number, now: number): A {
  const amount = effectOf(gap)
  if (amount !== 0) return { ...affection, reunion: { amount, at: now, turns: 0 } }
  const { reunion } = affection
  if (!reunion) return affection
  const thawed = reunion.turns + 1 >= THAW.turns || Math.abs(now - reunion.at) >= THAW.within
  return amended(affection, { reunion: thawed ? undefined : { ...reunion, turns: reunion.turns + 1 } })
}

/** Above 0 she misses the user, below it she is shy. It shows before they are back, too. */
export function absenceAt({ reunion, at }: Affection, now: number): number {
  if (!reunion || Math.abs(now - reunion.at) >= THAW.within) return effectOf(elapsed(at ?? now, now))
  return round(reunion.amount * (1 - reunion.turns / THAW.turns), 1)
}
