/**
 * Affection as it is stored, what time does to it, and how it moves. It has two lines: `base` is the slow ground of a
 * relationship, and `dynamics` its fast temperature.
 */
import { clamp, round } from '../../base/math.js'
import { type Infer, integer, number, object, oneOf, optional, orElse, table, verbatim } from '../../base/shape.js'
import { DAY, daysBetween, elapsed, HOUR } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { momentsShape, triggersShape } from './moments.js'
import { BASE_LIMIT, DYNAMICS_LIMIT, type Lines, STAGES, stageOf } from './relationship.js'

/** Points on each line; `again`: what is left of a gain at each repeat in a day; `lingers`: its impact as a moment. */
type Worth = Lines & { readonly again?: number; readonly lingers?: number }

/** What the user can do to her. `event` is a game's feedback, or a score that a caller gives. */
const DEEDS = {
  company: { dynamics: 0.3, base: 0.06, again: 0.88 },
  share: { dynamics: 0.7, base: 0.15, again: 0.8 },
  thanks: { dynamics: 1.2, base: 0.2 },
  praise: { dynamics: 2.5, base: 0.4 },
  fond: { dynamics: 3, base: 0.5, lingers: 4 },
  care: { dynamics: 3, base: 0.6, lingers: 5 },
  confide: { dynamics: 2, base: 0.6, lingers: 6 },
  joy: { dynamics: 2.5, base: 0.4, lingers: 7 },
  milestone: { dynamics: 9, base: 1.5, again: 0.3, lingers: 20 },
  apology: { dynamics: 0, base: 0 },
  pester: { dynamics: -0.6, base: 0 },
  slight: { dynamics: -1.5, base: -0.1 },
  hurt: { dynamics: -9, base: -0.8, lingers: -12 },
  event: { dynamics: 10, base: 1, again: 0.8 },
} satisfies Record<string, Worth>
export type Deed = keyof typeof DEEDS
export const WORTH: Readonly<Record<Deed, Worth>> = DEEDS

/** Nothing cools during a pause shorter than this. */
const STAYS_WARM = HOUR
const HALF_LIFE = { warmth: 4 * DAY, cold: 1.5 * DAY, trend: 2 * DAY, slights: 2 * DAY, apologies: 5 * DAY }
/** Keeps a long run one way from hiding a turn the other way. */
const TREND_LIMIT = 10
const SMALL_RISE = 10
/** After an extreme event: how long only small rises follow, and how long until there can be another. */
const EXTREME = { rise: 50, aftermath: 5 * DAY, rarity: 30 * DAY }
/** Days apart make her miss the user and weeks make her shy, from `least` to `most`. Neither is held against them. */
const MISSING = { from: 3 * DAY, full: 7 * DAY, least: 10, most: 20 }
const SHYNESS = { from: 14 * DAY, full: 60 * DAY, least: -5, most: -10 }
/** Either is gone after this many turns, or with the conversation. */
const THAW = { turns: 6, within: 3 * HOUR }

const zero = orElse(number(), 0)
const deed = oneOf(Object.keys(DEEDS) as Deed[])

export const affectionShape = object({
  base: orElse(number(-BASE_LIMIT, BASE_LIMIT), 0),
  dynamics: orElse(number(-DYNAMICS_LIMIT, DYNAMICS_LIMIT), 0),
  /** When the user was last there. The fading numbers are as of then. */
  at: optional(number()),
  /** When a caller last gave the lines under an earlier date. Nothing cools before then. */
  givenAt: optional(number()),
  stage: optional(oneOf(STAGES)),
  fellAt: optional(number()),
  trend: zero,
  /** Hurt that is not yet mended, in points of dynamics, and what last caused it. */
  grudge: zero,
  grievance: optional(object({ deed, what: verbatim })),
  /** Fading counts. */
  slights: zero,
  apologies: zero,
  /** The lines as the day began, which its caps are measured from, and how often each deed has come since. */
  day: optional(object({ date: verbatim, base: number(), dynamics: number(), times: table(integer(0)) })),
  extremeAt: optional(number()),
  /** The latest deed, and what it moved. */
  latest: optional(object({ deed, what: verbatim, at: number(), base: zero, dynamics: zero })),
  /** Whether this turn may not count against the user (`care`), or for them (`forged`). */
  guard: optional(oneOf(['care', 'forged'])),
  /** What the last absence did to her, and the turns since. */
  reunion: optional(object({ amount: number(), at: number(), turns: integer(0) })),
  /** The moment that a trigger word last brought back. */
  stirred: optional(object({ event: verbatim, amount: number(), at: number() })),
  moments: orElse(momentsShape, []),
  triggers: orElse(triggersShape, []),
})

export type Affection = Infer<typeof affectionShape>
/** Affection that has been brought up to the present, ready for a change. */
export type Current = Affection & { readonly at: number; readonly day: NonNullable<Affection['day']> }

/** The lines default to the persona's; a host may start from other lines, such as a model's reading of a card. */
export function startAffection(scene: Scene, lines: Partial<Lines> = {}): Affection {
  const { relationship } = scene.persona
  const start = affectionShape.parse({
    base: lines.base ?? relationship.base,
    dynamics: lines.dynamics ?? relationship.dynamics,
  })
  return { ...start, stage: stageOf(start, scene.at) }
}

/** The fading numbers as of `now`. For reading only: `at` stays. */
export function cooled(affection: Affection, now: number): Affection {
  const quiet = elapsed(Math.max(affection.at ?? now, affection.givenAt ?? 0) + STAYS_WARM, now)
  if (quiet === 0) return affection
  const fade = (value: number, halfLife: number): number => round(value * 0.5 ** (quiet / halfLife), 3)
  return {
    ...affection,
    dynamics: fade(affection.dynamics, affection.dynamics > 0 ? HALF_LIFE.warmth : HALF_LIFE.cold),
    trend: fade(affection.trend, HALF_LIFE.trend),
    grudge: fade(affection.grudge, HALF_LIFE.cold),
    slights: fade(affection.slights, HALF_LIFE.slights),
    apologies: fade(affection.apologies, HALF_LIFE.apologies),
  }
}

export function upToDate(affection: Affection, scene: Scene): Current {
  const now = cooled(affection, scene.at)
  const { base, dynamics, day } = now
  // A clock set back over midnight opens no new allowance.
  const sameDay = day !== undefined && (day.date === scene.date || daysBetween(scene.date, day.date) === 1)
  return withStage({ ...now, at: scene.at, day: sameDay ? day : { date: scene.date, base, dynamics, times: {} } })
}

function withStage(affection: Current): Current {
  const stage = stageOf(affection, affection.at)
  if (stage === affection.stage) return affection
  const fell = affection.stage !== undefined && STAGES.indexOf(stage) < STAGES.indexOf(affection.stage)
  return { ...affection, stage, fellAt: fell ? affection.at : affection.fellAt }
}

/** Every limit but the lines' own range is the caller's to apply. */
export function moved(affection: Current, by: Lines): Current {
  const base = round(clamp(affection.base + by.base, -BASE_LIMIT, BASE_LIMIT), 3)
  const dynamics = round(clamp(affection.dynamics + by.dynamics, -DYNAMICS_LIMIT, DYNAMICS_LIMIT), 3)
  const change = base + dynamics - affection.base - affection.dynamics
  const trend = round(clamp(affection.trend + change, -TREND_LIMIT, TREND_LIMIT), 3)
  return withStage({ ...affection, base, dynamics, trend })
}

interface Rise {
  readonly most: number
  /** Why no more. */
  readonly ceiling: 'aftermath' | 'extreme' | 'warm' | 'friendly' | 'new'
  /** An extreme event was claimed within this many days of the last. */
  readonly spentDays?: number
}

/** The most that dynamics may rise in one step. */
export function earnedRise(affection: Affection, extreme: boolean, now: number): Rise {
  const sinceExtreme = Math.abs(now - (affection.extremeAt ?? Number.NEGATIVE_INFINITY))
  if (sinceExtreme < EXTREME.aftermath) return { most: SMALL_RISE, ceiling: 'aftermath' }
  if (extreme && sinceExtreme >= EXTREME.rarity) return { most: EXTREME.rise, ceiling: 'extreme' }
  const spentDays = extreme ? EXTREME.rarity / DAY : undefined
  if (affection.dynamics >= 15) return { most: 40, ceiling: 'warm', spentDays }
  if (affection.dynamics >= 10 || affection.base >= 40) return { most: 20, ceiling: 'friendly', spentDays }
  return { most: SMALL_RISE, ceiling: 'new', spentDays }
}

function effectOfAbsence(gap: number): number {
  if (gap < MISSING.from) return 0
  const { from, full, least, most } = gap < SHYNESS.from ? MISSING : SHYNESS
  return round(least + (most - least) * clamp((gap - from) / (full - from), 0, 1), 1)
}

/** The user is here, after `gap` away. */
export function arrived(stored: Affection, scene: Scene, gap = elapsed(stored.at ?? scene.at, scene.at)): Current {
  const affection = upToDate(stored, scene)
  const amount = effectOfAbsence(gap)
  if (amount !== 0) return { ...affection, reunion: { amount, at: scene.at, turns: 0 } }
  const { reunion } = affection
  if (!reunion) return affection
  const thawed = reunion.turns + 1 >= THAW.turns || Math.abs(scene.at - reunion.at) >= THAW.within
  return { ...affection, reunion: thawed ? undefined : { ...reunion, turns: reunion.turns + 1 } }
}

/** Above 0 she misses the user, below it she is shy. It shows before they are back, too. */
export function absenceAt({ reunion, at }: Affection, now: number): number {
  if (!reunion || Math.abs(now - reunion.at) >= THAW.within) return effectOfAbsence(elapsed(at ?? now, now))
  return round(reunion.amount * (1 - reunion.turns / THAW.turns), 1)
}
