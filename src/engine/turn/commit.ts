/** What the model wrote becomes what she said: checked first, and only then does its plan take effect. */
import { dice, hash } from '../../base/random.js'
import type { Note } from '../../text/note.js'
import { quote } from '../../text/quote.js'
import { claimsHuman, reviewReply } from '../../text/review.js'
import type { Signal } from '../../text/signals.js'
import { tidyReply } from '../../text/tidy/index.js'
import { raiseAlarm } from '../edits/by-user.js'
import type { Outcome, Replied, Verdict } from '../events.js'
import { noteAffection } from '../modules/affection/index.js'
import { reached } from '../modules/agenda/outreach.js'
import { answered } from '../modules/attention/index.js'
import { afterSaying } from '../modules/attention/sitting.js'
import { isCrisis } from '../modules/care/index.js'
import { recorded } from '../modules/emotion/chart.js'
import { didAct } from '../modules/habits/choice.js'
import { commitment } from '../modules/leave.js'
import { markAsked, markCued, noteMemory } from '../modules/memory/index.js'
import { withoutPlan } from '../modules/memory/plans.js'
import { named } from '../modules/memory/profile.js'
import { LONGEST_REPLY } from '../modules/roll.js'
import { afterReply } from '../modules/share/index.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { retryCue } from '../words/cue.js'
import { settled } from './interruptions.js'
import { type Chat, chatOf, findOwed, type Owed, type Plan, putChat } from './records.js'

const SAID = { kept: 12, length: 200 }
const ANCHOR_EVERY = [5, 8] as const
/** Exchanges that say nothing of where they left off, or must not be brought up again. */
const NO_RECAP: readonly Signal[] = [
  'ack',
  'nudge',
  'goodbye',
  'anchor',
  'status',
  'distress',
  'doubtful',
  'harmful',
  'forgery',
  'probe',
  'ai-question',
  'ai-tease',
]

/** Spares the long answers of work from being read. */
const HAS_NOTE = /<\s*note/i

export const soundsAlarm = (text: string): boolean => HAS_NOTE.test(text) && tidyReply(text).note?.danger === true

/** The model's alarm counts whatever becomes of its words: in work, in a reply that is asked for again, or too late. */
export function send(state: State, event: Replied, scene: Scene): Outcome<Verdict> {
  const outcome = settle(state, event, scene)
  if (!soundsAlarm(event.text)) return outcome
  const { state: caring, result: notices } = raiseAlarm(outcome.state, scene)
  return { state: caring, effects: { ...outcome.effects, ...(notices.length > 0 && { notices }) } }
}

function settle(state: State, { id, text, final }: Replied, scene: Scene): Outcome<Verdict> {
  const found = findOwed(state.chats, id)
  if (!found) return { state, effects: { bubbles: [], stale: true } }
  const { chat, owed } = found
  if (owed.work) return { state: settled(state, chat, scene), effects: { bubbles: text ? [text] : [], stale: false } }

  const plan = owed.draft?.plan
  const tidied = tidyReply(text, { names: [scene.persona.name], cue: owed.draft?.cue })
  if (tidied.note?.danger && tidied.bubbles.length > 0) return alarmed(state, chat, owed, tidied.bubbles, scene)
  const limit = plan && plan.roll.length === undefined ? undefined : LONGEST_REPLY
  const fault = reviewReply(tidied.bubbles, { recent: [...state.said], limit })
  if (fault && !owed.rejected && !final) {
    const chats = putChat(state.chats, { ...chat, owed: { ...owed, rejected: tidied.bubbles.slice(0, 100) } })
    return { state: { ...state, chats }, effects: { bubbles: [], retry: retryCue(fault, scene), stale: false } }
  }
  // A second attempt stands, faults and all, except that the claim to be human is never sent.
  const attempt = tidied.bubbles.length > 0 ? tidied.bubbles : (owed.rejected ?? [])
  const bubbles = attempt.filter((bubble) => !claimsHuman(bubble))
  const said = bubbles.join('\n')

  const planned = plan && said && !owed.redo ? fulfil(state, chat, owed, plan, scene) : state
  const before = { chat: chat.id, owed, away: planned.away, promised: chatOf(planned.chats, chat.id).promised }
  // A note that the user's own text has dictated sets nothing.
  const noted = takeNote(planned, owed.signals.includes('forgery') ? undefined : tidied.note, owed, scene)
  const { away, promised } =
    said && !owed.oneShot && limit !== undefined && !owed.signals.includes('goodbye')
      ? commitment(plan?.leave, { text: said, backInMinutes: tidied.note?.backInMinutes }, scene)
      : {}
  const spoken = {
    ...remembered(noted.state, owed, said, scene),
    away: away ?? before.away,
    last: { note: noted.undo, ...before },
  }
  const next = settled(spoken, { ...chat, promised: promised ?? before.promised }, scene)
  return { state: noted.undo ? recorded(next, scene) : next, effects: { bubbles, stale: false } }
}

/** The model saw danger, so the plan, made for a lighter moment, is dropped. */
function alarmed(state: State, chat: Chat, owed: Owed, bubbles: string[], scene: Scene): Outcome<Verdict> {
  const heard = state.memory.heard && state.memory.heard.at >= owed.since ? state.memory.heard.ids : []
  const caring = {
    ...state,
    attention: answered(state.attention),
    memory: heard.reduce(withoutPlan, state.memory),
    away: undefined,
  }
  return {
    state: settled(caring, { ...chat, promised: undefined }, scene),
    effects: { bubbles: bubbles.filter((bubble) => !claimsHuman(bubble)), stale: false },
  }
}

function fulfil(state: State, chat: Chat, owed: Owed, plan: Plan, scene: Scene): State {
  const { share, act, leave, followUp, back } = plan
  const cued = markCued(
    state.memory,
    plan.memories.map(({ id }) => id),
    scene,
  )
  const goodnight = owed.signals.includes('goodnight') || (leave !== undefined && leave.back === undefined)
  const did = { teased: act?.teases ?? false, left: leave !== undefined, goodnight }
  return {
    ...state,
    conversation: afterSaying(state.conversation, did, scene),
    attention: answered(state.attention),
    memory: followUp ? markAsked(cued, followUp.id) : cued,
    told: afterReply(state.told, { sharing: owed.signals.includes('sharing'), share }, scene),
    habits: act ? didAct(state.habits, act.id, scene) : state.habits,
    rolls: [...state.rolls, plan.roll].slice(-2),
    nameAsks: { times: state.nameAsks.times + (plan.asksName ? 1 : 0), pending: plan.asksName },
    anchorOn: plan.anchors ? state.turn + dice(hash(state.seed, state.turn)).between(...ANCHOR_EVERY) : state.anchorOn,
    outreach: owed.kind === 'reach' ? reached(state.outreach, owed.reason, scene) : state.outreach,
    ...(back !== undefined && { away: undefined, chats: putChat(state.chats, { ...chat, promised: undefined }) }),
  }
}

type NoteUndo = NonNullable<State['last']>['note']

function takeNote(state: State, note: Note | undefined, owed: Owed, scene: Scene): { state: State; undo?: NoteUndo } {
  if (!note || isCrisis(owed.signals)) return { state }
  const { memory, undo } = noteMemory(state.memory, note, scene, owed.text)
  const what = note.facts[0]?.text ?? owed.text
  // A kind tells what the user did, so it counts only in an answer to them.
  const affection =
    note.kind && owed.kind === 'reply' ? noteAffection(state.affection, note.kind, what, scene) : state.affection
  return {
    state: { ...state, memory, affection, profile: named(state.profile, note.name) },
    undo: { affection: state.affection, profile: state.profile, memory: undo },
  }
}

function remembered(state: State, owed: Owed, said: string, scene: Scene): State {
  if (!said) return state
  const substantial = owed.length >= 4 && !NO_RECAP.some((signal) => owed.signals.includes(signal))
  return {
    ...state,
    said: [...state.said, said.slice(0, SAID.length)].slice(-SAID.kept),
    recap: substantial ? { at: scene.at, theirs: quote(owed.text, 30), hers: quote(said, 24) } : state.recap,
    why: owed.draft?.cue ?? '',
  }
}
