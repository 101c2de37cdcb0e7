/**
 * Turns a due reminder into a message that a chat is owed. It stays due until a reply that carries it is sent, so a
 * restart, a failure or a newer message can neither lose it nor send it twice.
 */
import { hash } from '../../base/random.js'
import { MINUTE } from '../../base/time.js'
import { touchesOn } from '../../text/overlap.js'
import type { Replied, Verdict } from '../events.js'
import type { Scene } from '../scene.js'
import type { Outcome, State } from '../state.js'
import {
  type Chat,
  chatOf,
  DEFAULT_CHAT,
  findOwed,
  isHostsOwn,
  type Owed,
  putChat,
  unprompted,
  withReturn,
} from '../turn/chats.js'
import { dueItems, forgetEarlyFirings, markSent } from './items.js'
import type { Due } from './state.js'
import { plainWords } from './words.js'

/** Work that has gone unanswered for this long is not waited for. */
const WORK_TAKES = 10 * MINUTE

/** The reminders that the reply now being written is to give. */
const inDraft = (owed: Owed | undefined): readonly Due[] => (owed?.redo ? [] : (owed?.draft?.plan?.agenda?.due ?? []))

const chatFor = ({ outreach }: State, due: Due): string => outreach.chat ?? due.chat ?? DEFAULT_CHAT

const withOwed = (state: State, chat: Chat, owed: Owed | undefined, scene: Scene): State => ({
  ...state,
  chats: putChat(state.chats, withReturn({ ...chat, owed }, `${state.serial}r`, scene.at)),
})

export function afterClockRollback(state: State, scene: Scene): State {
  const agenda = forgetEarlyFirings(state.agenda, scene)
  return agenda === state.agenda ? state : { ...state, agenda }
}

/**
 * Queues what is due in the chat where the user last wrote: as a message of its own, or by bringing forward the reply
 * that waits there. Given the `id` that an event is about, it queues nothing under any other id.
 */
export function queueDueReminder(before: State, scene: Scene, id?: string): State {
  const state = afterClockRollback(before, scene)
  const [first] = dueItems(state.agenda, scene)
  const queued = state.chats.find(({ owed }) => owed?.kind === 'reminder')
  if (queued) return first || id !== undefined ? state : withOwed(state, queued, undefined, scene)
  if (!first || state.chats.some(({ owed }) => inDraft(owed).length > 0)) return state

  const chat = chatOf(state.chats, chatFor(state, first))
  const { owed } = chat
  if (owed?.kind === 'reply' && !isHostsOwn(owed)) {
    // A reply that is being written goes first. One that has failed since the reminder fell due keeps its retry time.
    const underWay = owed.draft && (owed.failures === 0 || owed.draft.at >= first.at)
    if (underWay || (id !== undefined && id !== owed.id)) return state
    return withOwed(state, chat, { ...owed, dueAt: Math.min(owed.dueAt, first.at), draft: undefined }, scene)
  }
  const own = `${first.id}@${first.at}`
  if ((id !== undefined && id !== own) || (owed?.work && Math.abs(scene.at - owed.since) < WORK_TAKES)) return state
  return withOwed(state, chat, unprompted(own, 'reminder', first.at, first.at), scene)
}

/** The reminders that go out with what this chat is owed. */
function dueWith(state: State, { id, owed }: Chat, scene: Scene): readonly Due[] {
  if (inDraft(owed).length > 0) return inDraft(owed)
  const here = owed?.kind === 'reminder' || (id === state.outreach.chat && !owed?.work)
  return here ? dueItems(state.agenda, scene) : []
}

/** What to send in place of the model's words if it fails on this debt; nothing unless a reminder is due with it. */
export function plainLine(state: State, id: string, scene: Scene): string | undefined {
  const found = findOwed(queueDueReminder(state, scene, id).chats, id)
  if (!found) return undefined
  return plainWords(dueWith(state, found.chat, scene), found.owed.draft?.at ?? scene.at, scene) || undefined
}

/**
 * A label for each reminder whose subject cannot be found in the reply that was to give it. She may have said it in
 * other words, so a label is no sentence.
 */
export const leftUnsaid = (owed: Owed, bubbles: readonly string[]): string[] =>
  inDraft(owed).flatMap(({ text }) => (text && !touchesOn(text, bubbles.join('\n')) ? `⏰ ${text}` : []))

/** Sends the plain line, if that is what the text is. A reply that was owed as well stays owed. */
export function sendPlainLine(state: State, { id, text }: Replied, scene: Scene): Outcome<Verdict> | undefined {
  const found = findOwed(state.chats, id)
  if (!found || text !== plainLine(state, id, scene)) return undefined
  const { chat, owed } = found
  const agenda = markSent(state.agenda, dueWith(state, chat, scene), scene)
  const serial = state.serial + 1
  const again = { ...owed, id: String(serial), dueAt: scene.at + MINUTE, draft: undefined, rejected: undefined }
  const next = withOwed(
    { ...state, agenda, serial },
    { ...chat, cued: undefined },
    owed.kind === 'reply' ? again : undefined,
    scene,
  )
  return { state: next, effects: { bubbles: text.split('\n'), stale: false } }
}

/** The user has stopped the reminder that this chat was about to get, so it does not come again. */
export function dropReminder(state: State, id: string, scene: Scene): State {
  const chat = chatOf(state.chats, id)
  return chat.owed?.kind === 'reminder'
    ? { ...state, agenda: markSent(state.agenda, dueWith(state, chat, scene), scene) }
    : state
}

export interface Firing {
  /** The same before and after it is sent. */
  readonly key: string
  readonly isSent: boolean
  /** Where she gives it. */
  readonly chat: string
  readonly line: string
}

/** An item's id is not in it, as that changes with the character. */
const keyOf = ({ firing, repeat = 0, text }: Due): string => `${firing}.${repeat}.${hash(text)}`

/** The firings that are due, and those that have gone to any chat since a time, for a host that repeats them elsewhere. */
export function firingsSince(state: State, since: number, scene: Scene): Firing[] {
  const { agenda } = state
  const sent = agenda.sent.flatMap(({ id, at, lastAt, repeats }): Due[] => {
    const item = lastAt > since && agenda.items.find((each) => each.id === id)
    return item
      ? [{ id, kind: item.kind, text: item.text, chat: item.chat, at, firing: at, repeat: item.again && repeats }]
      : []
  })
  return [...sent, ...dueItems(agenda, scene)].map((due) => ({
    key: keyOf(due),
    isSent: sent.includes(due),
    chat: chatFor(state, due),
    line: plainWords([due], scene.at, scene),
  }))
}

/** Counts those firings as sent, for a host that has shown their plain lines itself. */
export function settleFirings(state: State, keys: readonly string[], scene: Scene): State {
  const due = dueItems(state.agenda, scene).filter((each) => keys.includes(keyOf(each)))
  return queueDueReminder({ ...state, agenda: markSent(state.agenda, due, scene) }, scene)
}
