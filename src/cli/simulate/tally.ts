/** What a simulated life adds up to. */
import { round } from '../../base/math.js'
import type { Scene, State } from '../../engine/index.js'
import { affectionAt, attentionAt, emotionsAt, expand } from '../../engine/index.js'
import type { Reply } from './life.js'

export interface Spread {
  readonly min: number
  readonly mean: number
  readonly max: number
}

export interface Summary {
  readonly turns: number
  /** Her messages: answers, returns from an errand, and texts of her own. */
  readonly replies: number
  readonly returns: number
  readonly firstTexts: number
  /** Replies in which she left, told something of her own, or brought up a memory. */
  readonly leaves: number
  readonly shares: number
  readonly recalls: number
  /** The share of her messages in each tone and band of length, and each act's share of the acts. Largest first. */
  readonly tones: Readonly<Record<string, number>>
  readonly lengths: Readonly<Record<string, number>>
  readonly acts: Readonly<Record<string, number>>
  /** These are sampled after each of the user's messages. */
  readonly patience: Spread
  readonly energy: Spread
  /** `shown`: the share of samples high enough to reach a cue. `atLimit`: those at the floor or the ceiling. */
  readonly emotions: Readonly<Record<string, Spread & { readonly shown: number; readonly atLimit: number }>>
  readonly affection: {
    readonly base: Spread
    readonly dynamics: Spread
    /** Base plus dynamics: at the start, then at the end of each day. */
    readonly daily: readonly number[]
    /** The stage at the start (day 0), then each day that ended in another. */
    readonly stages: readonly { readonly day: number; readonly stage: string }[]
  }
  readonly memories: number
  readonly milestones: number
  readonly stateBytes: number
}

function spreadOf(values: readonly number[]): Spread {
  const fold = (combine: (a: number, b: number) => number): number => (values.length ? values.reduce(combine) : 0)
  return {
    min: round(fold((a, b) => Math.min(a, b))),
    mean: round(fold((a, b) => a + b) / (values.length || 1)),
    max: round(fold((a, b) => Math.max(a, b))),
  }
}

function sharesOf(names: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  const largestFirst = [...counts].sort(([, a], [, b]) => b - a)
  return Object.fromEntries(largestFirst.map(([name, count]) => [name, round(count / names.length, 3)]))
}

export class Tally {
  private readonly counts = { replies: 0, returns: 0, firstTexts: 0, leaves: 0, shares: 0, recalls: 0 }
  private readonly named: Record<'tones' | 'lengths' | 'acts', string[]> = { tones: [], lengths: [], acts: [] }
  private readonly samples: Record<'patience' | 'energy' | 'base' | 'dynamics', number>[] = []
  private readonly axes = new Map<string, { values: number[]; shown: number; atLimit: number }>()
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
    const stage = expand(view.stage, scene, '你')
    if (stage !== this.stages.at(-1)?.stage) this.stages.push({ day: this.daily.length, stage })
    this.daily.push(round(view.base + view.dynamics, 1))
  }

  summary(state: State): Summary {
    const { samples, named, daily, stages } = this
    const spread = (name: keyof (typeof samples)[number]): Spread => spreadOf(samples.map((sample) => sample[name]))
    const emotions = [...this.axes].map(([key, { values, shown, atLimit }]) => [
      key,
      { ...spreadOf(values), shown: round(shown / values.length, 3), atLimit: round(atLimit / values.length, 3) },
    ])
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
      stateBytes: new TextEncoder().encode(JSON.stringify(state)).length,
    }
  }
}
