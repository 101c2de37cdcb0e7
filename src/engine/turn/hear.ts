/** A message arrives: care looks at it, the modules hear it, and a reply is entered among her debts. */
import { dice } from '../../base/random.js'
import { elapsed } from '../../base/time.js'
import { clipStart } from '../../text/quote.js'
import { type Analysis, FEELINGS, type Signal } from '../../text/signals.js'
import { takeReminderFromWork } from '../agenda/during-work.js'
import { inCare } from '../care/state.js'
import { triage } from '../care/triage.js'
import { hasResultToTell, takeReceipts } from '../changes/turn.js'
import { hasLapsed } from '../conversation/state.js'
import type { Message, Receipt } from '../events.js'
import { wantsAnything } from '../memory/lookup.js'
import { needsReading, queueForReading } from '../reading/index.js'
import { readByRules } from '../reading/rules.js'
import type { Scene } from '../scene.js'
import type { Outcome, State } from '../state.js'
import { atWork, type Chat, chatOf, type Owed, outlastsGoodbye, putChat, withChat, withReturn } from './chats.js'
import type { Module } from './module.js'
import { timing } from './timing.js'

/** The host's ids of a chat's latest messages, and the characters at the end of a burst, that are kept. */
const KEPT = { keys: 20, burst: 500 }
/** These describe a burst only if they describe all of it; a goodbye counts only as its last word. */
const OF_ALL: readonly Signal[] = ['ack', 'nudge']
const OF_LAST: readonly Signal[] = ['fragment', 'goodbye', 'goodnight']

/** Has the rules read whatever in a chat still waits for the model's reading. */
export const skipReading = (modules: readonly Module[], state: State, chat: string, scene: Scene): State =>
  withChat(readByRules(modules, state, chat, scene), chat, { unread: undefined })

/** Work spends a turn and is watched by care. Only a reminder that is asked for beside it goes further. */
export function hear(modules: readonly Module[], before: State, sent: Message, scene: Scene): Outcome<Receipt> {
  const chat = chatOf(before.chats, sent.chat, sent.worked)
  if (sent.key !== undefined && chat.keys?.includes(sent.key))
    return { state: before, effects: repeatReceipt(chat, scene) }
  const { reading, work, care, notices } = triage(before, sent, scene)
  const message = { ...sent, reading }
  // A new chat is stored first, so that the modules see whether it began as work.
  const known = before.chats.includes(chat) ? before : withChat(before, chat.id, chat)
  // A cry for help waits for no reading, so the rules take what came just before it.
  const ready = reading.signals.includes('distress') ? skipReading(modules, known, chat.id, scene) : known
  const counted = { ...ready, care, turn: before.turn + 1, heardAt: scene.at }
  const gap = elapsed(before.heardAt ?? scene.at, scene.at)
  const { state: heard, result: toAnswer } = work
    ? takeReminderFromWork(modules, counted, message, scene)
    : { state: hearTalk(modules, counted, message, gap, scene), result: message }
  // After a check-in she is waiting for this very message.
  const urgent = work || before.care.checkIn !== undefined
  const queued = oweReply(heard, toAnswer, { work, urgent }, scene)
  const { id, action, dueAt } = queued.effects
  const { state, result: receipts } = takeReceipts(queued.state, chat.id, scene)
  return { state, effects: { work, notices: [...notices, ...receipts], id, action, dueAt } }
}

/** For a message that a host delivers again, as it may after a crash. */
function repeatReceipt({ owed, work }: Chat, scene: Scene): Receipt {
  if (owed?.kind !== 'reply') return { id: '', action: 'silent', dueAt: scene.at, notices: [], work }
  return { id: owed.id, action: 'reply', dueAt: owed.dueAt, notices: [], work: owed.work }
}

function hearTalk(modules: readonly Module[], state: State, message: Message, gap: number, scene: Scene): State {
  const heard = { message, reading: message.reading, opens: hasLapsed(state.conversation, scene), gap }
  const next = modules.reduce((now, module) => module.hear?.(now, heard, scene) ?? now, state)
  const line = next.memory.journal.tail.findLast(({ id }) => id > state.memory.journal.last)
  return queueForReading(modules, next, message, line, scene)
}

/** Adds a message to those that she has not answered yet. */
function burstOf(earlier: Owed | undefined, reading: Analysis): Pick<Owed, 'signals' | 'text' | 'length' | 'count'> {
  if (!earlier) return { signals: reading.signals, text: reading.text, length: reading.length, count: 1 }
  const kept = earlier.signals.filter((signal) => !OF_ALL.includes(signal) && !OF_LAST.includes(signal))
  const added = reading.signals.filter((signal) => !OF_ALL.includes(signal) || earlier.signals.includes(signal))
  return {
    signals: [...new Set([...kept, ...added])],
    text: clipStart(`${earlier.text} ${reading.text}`, KEPT.burst),
    length: earlier.length + reading.length,
    count: earlier.count + 1,
  }
}

/** The new reply replaces whatever the chat was owed, and takes over its messages. */
function oweReply(
  state: State,
  message: Message,
  { work, urgent }: Record<'work' | 'urgent', boolean>,
  scene: Scene,
): Outcome<Pick<Receipt, 'id' | 'action' | 'dueAt'>> {
  const { reading, key, oneShot = false, awaited } = message
  const chance = dice(state.dice)
  const chat = chatOf(state.chats, message.chat, message.worked)
  const earlier = chat.owed?.kind === 'reply' && !chat.owed.redo && !chat.owed.work ? chat.owed : undefined
  const burst = burstOf(earlier, reading)
  const caring = inCare(state.care, scene)
  const atOnce = urgent || caring || oneShot || awaited === true
  const when = timing(state, { burst, earlier, urgent: atOnce, asked: hasResultToTell(state, chat.id) }, scene, chance)
  // If a reading is to come, the rules' guess at the user's feelings counts for the timing alone.
  const isUnread = !work && needsReading(state, message, scene)

  const id = String(state.serial + 1)
  const owed: Owed | undefined = when && {
    id,
    kind: 'reply',
    signals: burst.signals.filter((one) => !isUnread || !FEELINGS.includes(one) || earlier?.signals.includes(one)),
    length: burst.length,
    count: burst.count,
    held: when.held,
    woken: when.woken,
    dueAt: Math.max(when.dueAt, scene.at),
    since: earlier && !earlier.draft ? Math.min(earlier.since, scene.at) : scene.at,
    text: work ? '' : burst.text,
    image: message.pictures !== undefined || earlier?.image === true,
    sentAt: message.sentAt,
    reacts: message.reacts,
    web: work ? undefined : earlier?.web,
    lookup: !work && earlier?.lookup && wantsAnything(earlier.lookup) ? earlier.lookup : undefined,
    oneShot,
    awaited,
    work,
    failures: 0,
    redo: false,
    draft: undefined,
  }
  // She does not come back into someone's work, after their goodbye, or from an errand that care has called off.
  const released = work || caring || (reading.signals.includes('goodbye') && !outlastsGoodbye(chat.promised, scene.at))
  const fields = {
    work,
    owed,
    tools: chat.tools || message.worked || undefined,
    keys: key === undefined ? chat.keys : [...(chat.keys ?? []), key].slice(-KEPT.keys),
    promised: released ? undefined : chat.promised,
    failedWork: undefined,
  }
  const next = Object.assign({}, work ? atWork(chat, scene.at) : chat, fields)
  const others = state.chats.map((other) => (other.owed?.kind === 'reach' ? { ...other, owed: undefined } : other))
  return {
    state: {
      ...state,
      dice: chance.position,
      serial: state.serial + 1,
      chats: putChat(others, withReturn(next, `${id}r`, scene.at)),
      away: caring ? undefined : state.away,
      last: undefined,
    },
    effects: { id, action: owed ? 'reply' : 'silent', dueAt: owed?.dueAt ?? scene.at },
  }
}
