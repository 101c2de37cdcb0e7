/** What a simulated life adds up to. */
import { round } from '../../base/math.js'
import { affectionAt, attentionAt, emotionsAt, type Scene, type State, stageForUser } from '../../engine/index.js'
import type { Reply } from './life.js'

export type Spread = Record<'min' | 'mean' | 'max', number>
export type Summary = ReturnType<Tally['summary']>

function spreadOf(values: readonly number[]): Spread {
  const fold = (combine: (a: number, b: number) => number): number =>
    values.reduce((a, b) => combine(a, b), values[0] ?? 0)
  const sum = values.reduce((a, b) => a + b, 0)
  return { min: round(fold(Math.min)), mean: round(sum / (values.length || 1)), max: round(fold(Math.max)) }
}

/** How often each name occurs, from 0 to 1, largest first. */
function sharesOf(names: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  const largestFirst = [...counts].sort(([, a], [, b]) => b - a)
  return Object.fromEntries(largestFirst.map(([name, count]) => [name, round(count / names.length, 3)]))
}

export class Tally {
  /** Her messages by kind, and those in which she left, told something of her own or brought up a memory. */
  private readonly counts = { replies: 0, returns: 0, firstTexts: 0, leaves: 0, shares: 0, recalls: 0 }
  private readonly named: Record<'tones' | 'lengths' | 'acts', string[]> = { tones: [], lengths: [], acts: [] }
  /** These and the emotions are sampled after each of the user's messages. */
  private readonly samples: Record<'patience' | 'energy' | 'base' | 'dynamics', number>[] = []
  /** `shown`: the samples high enough to reach a cue. `atLimit`: those at the floor or the ceiling. */
  private readonly axes = new Map<string, { values: number[]; shown: number; atLimit: number }>()
  /** Her affection at the start (day 0) and at the end of each day, and each day that ended in a new stage. */
  private readonly daily: number[] = []
  private readonly stages: { day: number; stage: string }[] = []

  reply({ owed }: Reply): void {
    const { counts, named } = this
    counts[owed.kind === 'reply' ? 'replies' : owed.kind === 'return' ? 'returns' : 'firstTexts']++
    const plan = owed.draft?.plan
    if (!plan) return
    if (plan.leave) counts.leaves++
    if (plan.share) counts.shares++
    if (plan.memories.length > 0 || plan.agenda?.word?.about === 'after') counts.recalls++
    named.tones.push(plan.roll.tone)
    named.lengths.push(plan.roll.band)
    if (plan.act) named.acts.push(plan.act.id)
  }

  message(state: State, scene: Scene): void {
    const { patience, energy } = attentionAt(state.attention, scene)
    const { base, dynamics } = state.affection
    this.samples.push({ patience, energy, base, dynamics })
    for (const { key, value, band, floor, ceil } of emotionsAt(state.emotions, scene)) {
      const axis = this.axes.get(key) ?? { values: [], shown: 0, atLimit: 0 }
      this.axes.set(key, axis)
      axis.values.push(value)
      if (band > 0) axis.shown++
      if (value <= floor || value >= ceil) axis.atLimit++
    }
  }

  midnight(state: State, scene: Scene): void {
    const view = affectionAt(state.affection, scene)
    const stage = stageForUser(state, scene)
    if (stage !== this.stages.at(-1)?.stage) this.stages.push({ day: this.daily.length, stage })
    this.daily.push(round(view.base + view.dynamics, 1))
  }

  summary(state: State) {
    const { samples, named, daily, stages } = this
    const spread = (name: keyof (typeof samples)[number]): Spread => spreadOf(samples.map((sample) => sample[name]))
    const emotions = [...this.axes].map(([key, { values, shown, atLimit }]) => {
      const shares = { shown: round(shown / values.length, 3), atLimit: round(atLimit / values.length, 3) }
      return [key, { ...spreadOf(values), ...shares }] as const
    })
    return {
      turns: state.turn,
      ...this.counts,
      tones: sharesOf(named.tones),
      lengths: sharesOf(named.lengths),
      acts: sharesOf(named.acts),
      patience: spread('patience'),
      energy: spread('energy'),
      emotions: Object.fromEntries(emotions),
      affection: { base: spread('base'), dynamics: spread('dynamics'), daily, stages },
      memories: state.memory.entries.length,
      milestones: state.memory.entries.filter(({ milestone }) => milestone).length,
      stateBytes: Buffer.byteLength(JSON.stringify(state)),
    }
  }
}
