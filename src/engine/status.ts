/** How she is right now, for people and programs. The model never sees these numbers. */
import { round } from '../base/math.js'
import { clockText } from '../base/time.js'
import { anyLanguage } from '../language/patterns.js'
import { affectionAt } from './affection/view.js'
import { passingWords, stageWords } from './affection/words.js'
import { attentionAt } from './attention/state.js'
import { inCare } from './care/state.js'
import { bodyAt } from './cycle/turn.js'
import { emotionsAt } from './emotion/levels.js'
import { moodAt } from './emotion/mood.js'
import { habitsAt } from './habits/rules.js'
import { absence, livedSlot, mayWait } from './leave/rules.js'
import type { SideCallTally } from './reading/call-counts.js'
import { herWords, type Scene, userWords } from './scene.js'
import { dayAt } from './schedule/clock.js'
import type { SlotId } from './schedule/routine.js'
import type { State } from './state.js'
import { debts } from './turn/debts.js'
import { expand } from './turn/frame.js'
import { whyNotTextingFirst } from './turn/text-first.js'

export interface Status {
  /** The persona's id and name. */
  readonly persona: string
  readonly name: string
  readonly turn: number
  /** Her date and clock. */
  readonly date: string
  readonly time: string
  readonly slot: SlotId
  readonly dayKind: 'workday' | 'weekend' | 'holiday'
  readonly doing: string
  /** For a status line: 在吃饭, 睡着了, or nothing when she is simply around. */
  readonly presence: string
  /** Null for a persona with no cycle. */
  readonly phase: 'period' | 'follicular' | 'ovulation' | 'luteal' | null
  /** From 0 to 1. */
  readonly energy: number
  readonly patience: number
  readonly pushed: boolean
  readonly inCare: boolean
  /** When she is back from an errand, in epoch milliseconds. */
  readonly busyUntil: number | null
  /** Why she is not answering, and until when. */
  readonly quiet: { readonly why: string; readonly until: number } | null
  /** What keeps her from texting first; null when only a reason is lacking. */
  readonly notTextingFirst: string | null
  readonly affection: {
    readonly base: number
    readonly dynamics: number
    readonly display: number
    /** The stage as the model is told it, and in a word or two for the user. */
    readonly stage: string
    readonly label: string
    readonly closeness: number
    /** These colour her tone, and are not part of `display`. */
    readonly passing: readonly { readonly kind: string; readonly amount: number; readonly words: string }[]
  }
  /** Each axis by its key, from 0 to 100. */
  readonly emotions: Readonly<Record<string, number>>
  /** From -1 (cross) to 1 (glad). */
  readonly mood: number
  /** The growth stage, from 0 to 3, and the chance of each act that it has unlocked. */
  readonly habits: { stage: number; interactions: number; weights: Record<string, number> }
  /** How many she holds. */
  readonly memories: number
  /** The side calls made so far, by purpose, with their tokens where the host reports them. */
  readonly sideCalls: SideCallTally
}

const ADDRESSES_HER = anyLanguage(({ affection }) => affection.addressesHer)

/** The stage in the persona's words. They call the character 你, which the user would misread, so her name stands in. */
export const stageForUser = (state: State, scene: Scene): string =>
  expand(stageWords(state, scene).words.replace(ADDRESSES_HER, '{{char}}'), scene, herWords(scene).turn.you)

function affectionOf(state: State, scene: Scene): Status['affection'] {
  const bond = affectionAt(state.affection, scene)
  const [base, dynamics] = [round(bond.base, 1), round(bond.dynamics, 1)]
  return {
    base,
    dynamics,
    display: round(base + dynamics, 1),
    stage: stageForUser(state, scene),
    label: stageWords(state, scene, userWords(scene)).label,
    closeness: round(bond.closeness),
    passing: bond.passing.map((each) => ({
      kind: each.kind,
      amount: each.amount,
      words: passingWords(each, state, scene),
    })),
  }
}

function quietOf(state: State, scene: Scene): Status['quiet'] {
  const words = userWords(scene).turn.quiet
  const [reply] = debts(state, scene)
    .filter(({ kind, dueAt }) => kind === 'reply' && dueAt > scene.at)
    .sort((a, b) => b.dueAt - a.dueAt)
  const failing = state.chats.find(({ owed }) => owed?.failures && owed.dueAt > scene.at)?.owed
  if (failing) return { why: words.failing, until: failing.dueAt }
  const away = absence(state.away, scene)
  if (away) return { why: away.presence, until: away.until }
  if (reply) return { why: reply.held === 'sleep' ? words.asleep : words.soon, until: reply.dueAt }
  const slot = livedSlot(state, scene)
  const sleeps = slot.id === 'sleep' && mayWait(scene) && !inCare(state.care, scene)
  return sleeps ? { why: words.sleeping, until: slot.endsAt } : null
}

export function statusOf(state: State, scene: Scene): Status {
  const slot = livedSlot(state, scene)
  const away = absence(state.away, scene)
  const caring = inCare(state.care, scene)
  const { patience, energy, pushed } = attentionAt(state.attention, scene)
  return {
    persona: scene.persona.id,
    name: scene.persona.name,
    turn: state.turn,
    date: scene.date,
    time: clockText(scene.minute),
    slot: slot.id,
    dayKind: dayAt(scene).kind,
    doing: expand(away?.presence ?? slot.doing, scene, herWords(scene).turn.you),
    presence: caring ? '' : (away?.presence ?? slot.presence),
    phase: bodyAt(state, scene)?.phase ?? null,
    energy: round(energy, 4),
    patience: round(patience, 4),
    pushed,
    inCare: caring,
    busyUntil: away?.until ?? null,
    quiet: quietOf(state, scene),
    notTextingFirst: whyNotTextingFirst(state, scene) ?? null,
    affection: affectionOf(state, scene),
    emotions: Object.fromEntries(emotionsAt(state.emotions, scene).map(({ key, value }) => [key, round(value, 1)])),
    mood: round(moodAt(state, scene)),
    habits: habitsAt(state.habits, scene),
    memories: state.memory.entries.length,
    sideCalls: state.sideCalls,
  }
}
