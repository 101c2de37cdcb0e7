/** One sample a day of affection and emotions, for charts. */
import { round } from '../../../base/math.js'
import { list, number, object, table, verbatim } from '../../../base/shape.js'
import { daysBetween } from '../../../base/time.js'
import type { Scene } from '../../scene.js'
import type { State } from '../../state.js'
import { cooled } from '../affection/slice.js'
import { emotionsAt } from './index.js'

const DAYS_KEPT = 90

export const historyShape = list(
  object({ date: verbatim, base: number(), dynamics: number(), emotions: table(number()) }),
  DAYS_KEPT,
)

/** A day is shown by where affection ended and how high each emotion went, as most have passed by bedtime. */
export function recorded(state: State, scene: Scene): State {
  const { base, dynamics } = cooled(state.affection, scene.at)
  const { history } = state
  const today = history.findLast(({ date }) => date === scene.date)
  const peaks = new Map(Object.entries(today?.emotions ?? {}))
  const emotions = Object.fromEntries(
    emotionsAt(state.emotions, scene).map(({ key, value }) => [key, Math.max(round(value, 0), peaks.get(key) ?? 0)]),
  )
  const sample = { date: scene.date, base: round(base, 1), dynamics: round(dynamics, 1), emotions }
  if (today && today === history.at(-1)) return { ...state, history: history.with(-1, sample) }
  const others = history.filter(({ date }) => date !== scene.date && daysBetween(date, scene.date) < DAYS_KEPT)
  return { ...state, history: [...others, sample].sort((a, b) => (a.date < b.date ? -1 : 1)).slice(-DAYS_KEPT) }
}
