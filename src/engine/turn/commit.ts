/** What the model wrote becomes what she said: it is checked first, and only then does its plan take effect. */
import { MINUTE } from '../../base/time.js'
import { cannedKind } from '../../text/provider.js'
import { BLANKED, withoutCodes, withoutSecrets } from '../../text/secrets.js'
import { withoutNotes } from '../../text/tidy/notes.js'
import { leftUnsaid, plainLine, sendPlainLine } from '../agenda/due.js'
import { helpLine, raiseAlarm } from '../care/turn.js'
import { takeReceipts } from '../changes/turn.js'
import type { Replied, Verdict } from '../events.js'
import type { Scene } from '../scene.js'
import type { Outcome, State } from '../state.js'
import { speak } from '../voice/speak.js'
import { atWork, chatOf, drawsOnWeb, findOwed, withChat } from './chats.js'
import { clearDebt } from './debts.js'
import { checkReply, choosesSilence, soundsAlarm } from './guard.js'
import { retryLater } from './interruptions.js'
import type { Module, Sent } from './module.js'
import { letPass } from './text-first.js'

const REJECTED_KEPT = 100
/** How far back an alarm reaches when its reply came too late to have a debt. */
const OVERTAKEN_WITHIN = 2 * MINUTE

export function commit(modules: readonly Module[], before: State, event: Replied, scene: Scene): Outcome<Verdict> {
  const chat = findOwed(before.chats, event.id)?.chat.id ?? ''
  // Receipts may be due for a request that the rules took at the last moment, and then for a promise in her reply.
  const { state, result: earlier } = takeReceipts(before, chat, scene)
  const judged = sendPlainLine(state, event, scene) ?? judge(modules, state, event, scene)
  // The model's alarm counts whatever becomes of its words: in work, in a reply that is asked for again, or too late.
  const alarm = soundsAlarm(event.text) ? alarmFrom(modules, state, event.id, judged, scene) : undefined
  const after = takeReceipts(alarm?.state ?? judged.state, chat, scene)
  const notices = [...(alarm?.result ?? []), ...earlier, ...after.result]
  return { state: after.state, effects: notices.length > 0 ? { ...judged.effects, notices } : judged.effects }
}

/** Starts care, and gives the help line. */
function alarmFrom(modules: readonly Module[], before: State, id: string, judged: Outcome<Verdict>, scene: Scene) {
  const found = findOwed(before.chats, id)
  // The user has said nothing new, and care has seen all that they said before.
  if (found && found.owed.kind !== 'reply') return undefined
  // The reading saw no danger, or nothing would have been searched for. A page must not start care or hide memories.
  if (found && drawsOnWeb(found.owed)) return { state: judged.state, result: [helpLine(scene)] }
  // A reply that came too late was about the messages that a newer debt has taken over.
  const since = found?.owed.since ?? Math.min(before.heardAt ?? scene.at, scene.at - OVERTAKEN_WITHIN)
  const text = judged.effects.bubbles.join('\n')
  const reply = found && !found.owed.work && text ? { chat: found.chat.id, text: withoutSecrets(text) } : undefined
  const alarmed = modules.reduce((now, module) => module.alarm?.(now, since, scene, reply) ?? now, judged.state)
  return raiseAlarm(alarmed, scene)
}

function judge(modules: readonly Module[], state: State, event: Replied, scene: Scene): Outcome<Verdict> {
  const { id, text, final } = event
  const found = findOwed(state.chats, id)
  if (!found) return { state, effects: { bubbles: [], stale: true } }
  const { chat, owed } = found
  if (owed.work) {
    const bubbles = [withoutNotes(text)].filter(Boolean)
    return { state: clearDebt(state, chat, scene), effects: { bubbles, stale: false } }
  }

  const silence = (): Outcome<Verdict> => ({
    state: clearDebt(letPass(state, owed, scene), chat, scene),
    effects: { bubbles: [], stale: false, silent: true },
  })
  // Any words beside the note are her reasons for not writing.
  if (owed.kind === 'reach' && choosesSilence(text)) return silence()

  const canned = !final && cannedKind(text)
  const { bubbles, note, retry, work } = checkReply(state, owed, canned ? '' : text, final === true, scene)
  if (work) return { state: clearDebt(state, atWork(chat, scene.at), scene), effects: { bubbles, stale: false, work } }
  if (retry) {
    const rejected = withChat(state, chat.id, { owed: { ...owed, rejected: bubbles.slice(0, REJECTED_KEPT) } })
    return { state: rejected, effects: { bubbles: [], retry, stale: false } }
  }
  // A reminder for which the model wrote nothing goes out in plain words.
  const line = bubbles.length === 0 && plainLine(state, id, scene)
  const plain = line && sendPlainLine(state, { ...event, text: line }, scene)
  if (plain) return plain
  // The provider spoke in the model's place, so the reply is still owed.
  if (canned && bubbles.length === 0)
    return { state: retryLater(state, id, text, scene), effects: { bubbles, stale: false } }
  if (owed.kind === 'reach' && bubbles.length === 0) return silence()
  // A cry for help is never met with silence.
  if (bubbles.length === 0 && !final && owed.signals.includes('distress'))
    return judge(modules, state, { ...event, text: speak(state, owed, scene), final: true }, scene)
  const isAlarm = note?.danger && !drawsOnWeb(owed)
  const effects = { bubbles: isAlarm ? bubbles : [...bubbles, ...leftUnsaid(owed, bubbles)], stale: false }
  // The plan was made for a lighter moment, so it is dropped.
  if (isAlarm) return { state: clearDebt(state, { ...chat, promised: undefined }, scene), effects }
  // A note that the user's own text or a web page may have dictated sets nothing.
  const trusted = owed.signals.includes('forgery') || drawsOnWeb(owed) ? undefined : note
  const kept = (owed.text.includes(BLANKED) ? withoutCodes : withoutSecrets)(effects.bubbles.join('\n'))
  const sent = { chat, owed, plan: owed.draft?.plan, text: kept, note: trusted }
  const after = takeEffect(modules, sent.plan ? state : letPass(state, owed, scene), sent, scene)
  return { state: clearDebt(after, chatOf(after.chats, chat.id), scene), effects }
}

/** Commits the plan, records the words, and keeps what a redo needs to take the reply back. */
function takeEffect(modules: readonly Module[], before: State, sent: Sent, scene: Scene): State {
  const { plan, text, owed } = sent
  const planned = plan && text && !owed.redo && { ...sent, plan }
  const committed = planned
    ? modules.reduce((now, module) => module.commit?.(now, planned, scene) ?? now, before)
    : before
  const state = modules.reduce((now, module) => module.record?.(now, sent, scene) ?? now, committed)
  const { id, promised } = chatOf(committed.chats, sent.chat.id)
  const promise = state.changes.serial > committed.changes.serial ? state.changes.serial : undefined
  return {
    ...state,
    last: { chat: id, owed, away: committed.away, promised, promise, pending: committed.agenda.pending },
  }
}
