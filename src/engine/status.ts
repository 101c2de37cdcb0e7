/** How she is right now, for people and programs. The model never sees these numbers. */
import { round } from '../base/math.js'
import { clockText } from '../base/time.js'
import { WORDS } from '../language/index.js'
import { bondInWords } from './affection/words.js'
import { attentionAt } from './attention/rules.js'
import { inCare } from './care/index.js'
import { bodyAt } from './cycle/rules.js'
import { emotionsAt } from './emotion/index.js'
import { moodAt } from './emotion/valence.js'
import { habitsAt } from './habits/choice.js'
import { absence, livedSlot, mayWait } from './leave/rules.js'
import type { SideCallTally } from './reading/call-counts.js'
import type { Scene } from './scene.js'
import { dayAt, type SlotId } from './schedule/index.js'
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
    readonly passing: readonly {
      readonly kind: string
      readonly amount: number
      readonly words: string
    }[]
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

const you = ({ persona }: Scene): string => WORDS[persona.language].turn.you

/** A persona's words call the character 你. To the user that would mean themselves, so her name stands in. */
const forUser = (words: string, scene: Scene): string =>
  expand(words.replace(/你(?![们俩])/g, '{{char}}'), scene, you(scene))

function quietOf(state: State, scene: Scene): Status['quiet'] {
  const words = WORDS[scene.userLanguage].turn.quiet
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
  const affection = bondInWords(state.affection, scene, { minor: state.care.minor })
  const base = round(affection.base, 1)
  const dynamics = round(affection.dynamics, 1)
  return {
    persona: scene.persona.id,
    name: scene.persona.name,
    turn: state.turn,
    date: scene.date,
    time: clockText(scene.minute),
    slot: slot.id,
    dayKind: dayAt(scene).kind,
    doing: expand(away?.presence ?? slot.doing, scene, you(scene)),
    presence: caring ? '' : (away?.presence ?? slot.presence),
    phase: bodyAt(state.bornOn, scene, state.cycle)?.phase ?? null,
    energy: round(energy, 4),
    patience: round(patience, 4),
    pushed,
    inCare: caring,
    busyUntil: away?.until ?? null,
    quiet: quietOf(state, scene),
    notTextingFirst: whyNotTextingFirst(state, scene) ?? null,
    affection: {
      base,
      dynamics,
      display: round(base + dynamics, 1),
      stage: forUser(affection.stage, scene),
      label: affection.label,
      closeness: round(affection.closeness),
      passing: affection.passing,
    },
    emotions: Object.fromEntries(emotionsAt(state.emotions, scene).map(({ key, value }) => [key, round(value, 1)])),
    mood: round(moodAt(state, scene)),
    habits: habitsAt(state.habits, scene),
    memories: state.memory.entries.length,
    sideCalls: state.sideCalls,
  }
}
