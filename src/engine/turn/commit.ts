/** What the model wrote becomes what she said: checked first, and only then does its plan take effect. */
import { MINUTE } from '../../base/time.js'
import { cannedKind } from '../../text/provider.js'
import { BLANKED, withoutCodes, withoutSecrets } from '../../text/secrets.js'
import { withoutNotes } from '../../text/tidy/notes.js'
import { leftUnsaid, plainLine, sentPlain } from '../agenda/due.js'
import { raiseAlarm } from '../care/turn.js'
import { receipts } from '../changes/requests.js'
import type { Replied, Verdict } from '../events.js'
import type { Scene } from '../scene.js'
import type { Outcome, State } from '../state.js'
import { atWork, chatOf, findOwed, withChat } from './chats.js'
import { cleared } from './debts.js'
import { check, soundsAlarm } from './guard.js'
import { interrupt } from './interruptions.js'
import type { Module, Sent } from './module.js'

const REJECTED_KEPT = 100
const OVERTAKEN_WITHIN = 2 * MINUTE

/** With the receipts that are still to be given: of a request that the rules took at the last moment, or of her promise. */
export function commit(modules: readonly Module[], state: State, event: Replied, scene: Scene): Outcome<Verdict> {
  const chat = findOwed(state.chats, event.id)?.chat.id ?? ''
  const before = receipts(state, chat, scene)
  const { state: said, effects } = heeded(modules, before.state, event, scene)
  const after = receipts(said, chat, scene)
  const notices = [...(effects.notices ?? []), ...before.result, ...after.result]
  return { state: after.state, effects: { ...effects, ...(notices.length > 0 && { notices }) } }
}

/** The model's alarm counts whatever becomes of its words: in work, in a reply that is asked for again, or too late. */
function heeded(modules: readonly Module[], state: State, event: Replied, scene: Scene): Outcome<Verdict> {
  const outcome = sentPlain(state, event, scene) ?? judged(modules, state, event, scene)
  if (!soundsAlarm(event.text)) return outcome
  const found = findOwed(state.chats, event.id)
  // A reply that came too late was about the messages that a newer debt has taken over.
  const since = found?.owed.since ?? Math.min(state.heardAt ?? scene.at, scene.at - OVERTAKEN_WITHIN)
  const text = outcome.effects.bubbles.join('\n')
  const reply = found && !found.owed.work && text ? { chat: found.chat.id, text: withoutSecrets(text) } : undefined
  const alarmed = modules.reduce((now, module) => module.alarm?.(now, since, scene, reply) ?? now, outcome.state)
  const { state: caring, result: notices } = raiseAlarm(alarmed, scene)
  return { state: caring, effects: { ...outcome.effects, ...(notices.length > 0 && { notices }) } }
}

function judged(modules: readonly Module[], state: State, event: Replied, scene: Scene): Outcome<Verdict> {
  const { id, text, final } = event
  const found = findOwed(state.chats, id)
  if (!found) return { state, effects: { bubbles: [], stale: true } }
  const { chat, owed } = found
  if (owed.work)
    return {
      state: cleared(state, chat, scene),
      effects: { bubbles: [withoutNotes(text)].filter(Boolean), stale: false },
    }

  const canned = !final && cannedKind(text)
  const { bubbles, note, retry, work } = check(state, owed, canned ? '' : text, final === true, scene)
  if (work) return { state: cleared(state, atWork(chat, scene.at), scene), effects: { bubbles, stale: false, work } }
  if (retry) {
    const rejected = withChat(state, chat.id, { owed: { ...owed, rejected: bubbles.slice(0, REJECTED_KEPT) } })
    return { state: rejected, effects: { bubbles: [], retry, stale: false } }
  }
  const line = bubbles.length === 0 && plainLine(state, id, scene)
  const plain = line && sentPlain(state, { ...event, text: line }, scene)
  if (plain) return plain
  // The provider spoke in the model's place, so the reply is still owed.
  if (canned && bubbles.length === 0) {
    const failed = interrupt(state, { type: 'failed', at: scene.at, id, cause: text }, scene)
    return { state: failed, effects: { bubbles, stale: false } }
  }
  const effects = { bubbles: note?.danger ? bubbles : [...bubbles, ...leftUnsaid(owed, bubbles, scene)], stale: false }
  // The plan was made for a lighter moment, so it is dropped.
  if (note?.danger) return { state: cleared(state, { ...chat, promised: undefined }, scene), effects }
  // A note that the user's own text has dictated sets nothing.
  const trusted = owed.signals.includes('forgery') ? undefined : note
  const kept = (owed.text.includes(BLANKED) ? withoutCodes : withoutSecrets)(effects.bubbles.join('\n'))
  const sent = { chat, owed, plan: owed.draft?.plan, text: kept, note: trusted }
  const after = recorded(modules, committed(modules, state, sent, scene), sent, scene)
  return { state: cleared(after, chatOf(after.chats, chat.id), scene), effects }
}

function committed(modules: readonly Module[], state: State, sent: Sent, scene: Scene): State {
  const { plan, text, owed } = sent
  if (!plan || !text || owed.redo) return state
  const planned = { ...sent, plan }
  return modules.reduce((now, module) => module.commit?.(now, planned, scene) ?? now, state)
}

/** Also keeps what a redo needs to take the reply back. */
function recorded(modules: readonly Module[], before: State, sent: Sent, scene: Scene): State {
  const state = modules.reduce((now, module) => module.record?.(now, sent, scene) ?? now, before)
  const { id, promised } = chatOf(before.chats, sent.chat.id)
  const { serial } = state.changes
  const promise = serial > before.changes.serial ? serial : undefined
  return {
    ...state,
    last: { chat: id, owed: sent.owed, away: before.away, promised, promise, pending: before.agenda.pending },
  }
}
