/** One sample a day of affection and emotions, for charts. */
import { round } from '../../base/math.js'
import { type Infer, list, number, object, table, verbatim } from '../../base/shape.js'
import { daysBetween } from '../../base/time.js'
import { type Affection, cooled } from '../affection/state.js'
import type { Scene } from '../scene.js'
import { type Emotions, emotionsAt } from './levels.js'

const DAYS_KEPT = 90

export const historyShape = list(
  object({ date: verbatim, base: number(), dynamics: number(), emotions: table(number()) }),
  DAYS_KEPT,
)

type History = Infer<typeof historyShape>
type Charted = { readonly history: History; readonly affection: Affection; readonly emotions: Emotions }

/** The samples of the last 90 days. Others are kept while there is room, since the clock may be wrong. */
export const chartOf = (history: History, { date: today }: Scene): History =>
  history.filter(({ date }) => date <= today && daysBetween(date, today) < DAYS_KEPT)

/** A day is shown by where affection ended and how high each emotion went, as most have passed by bedtime. */
export function withSample<S extends Charted>(state: S, scene: Scene): S {
  const { history, affection, emotions: levels } = state
  const { base, dynamics } = cooled(affection, scene.at)
  const today = history.findLastIndex(({ date }) => date === scene.date)
  const peaks = history[today]?.emotions
  const emotions: Record<string, number> = {}
  for (const { key, value } of emotionsAt(levels, scene)) emotions[key] = Math.max(round(value, 0), peaks?.[key] ?? 0)
  const sample = { date: scene.date, base: round(base, 1), dynamics: round(dynamics, 1), emotions }
  if (today >= 0) return { ...state, history: history.with(today, sample) }
  const distance = ({ date }: History[number]): number => Math.abs(daysBetween(date, scene.date))
  const nearest = [sample, ...history].sort((a, b) => distance(a) - distance(b)).slice(0, DAYS_KEPT)
  return { ...state, history: nearest.sort((a, b) => (a.date < b.date ? -1 : 1)) }
}
