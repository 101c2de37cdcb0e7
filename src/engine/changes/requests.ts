/** Requests made in chat. Each leaves a result, from which code makes the user's receipt and her cue. */
import { InputError } from '../../base/shape.js'
import { quote } from '../../text/quote.js'
import { BLANKED } from '../../text/secrets.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { chatOf, MOST_RESULTS, withChat } from '../turn/chats.js'
import { type Change, Refusal } from './change.js'
import { propose } from './index.js'
import type { Author, Miss, Result } from './state.js'
import { receiptOf } from './words.js'

/** `unasked`: it follows from what they said, as not texting a driver does, and gets no receipt. */
export type Wanted =
  | (Change & { readonly unasked?: boolean })
  | ({ readonly op: 'miss'; readonly why: Miss; readonly text?: string } & Pick<Change, 'lines'>)

const OF_FIRINGS: readonly Change['op'][] = ['skip', 'shift', 'resume', 'done']

function withResult(state: State, id: string, result: Result): State {
  const chat = chatOf(state.chats, id)
  const late = chat.owed?.kind === 'reply' && chat.owed.draft ? true : undefined
  const results = [...(chat.results ?? []), { late, ...result }].slice(-MOST_RESULTS)
  return withChat(state, id, { results })
}

function textOf(change: Change): string {
  if (change.op === 'remember') return change.draft.text
  return change.op === 'revise' ? (change.revision.text ?? '') : change.op === 'schedule' ? change.item.text : ''
}

export function request(state: State, chat: string, wanted: Wanted, by: Author, scene: Scene): State {
  if (wanted.op === 'miss') {
    const id = state.changes.serial + 1
    const result = { id, why: wanted.why, text: wanted.text && quote(wanted.text) }
    return withResult({ ...state, changes: { ...state.changes, serial: id } }, chat, result)
  }
  const text = textOf(wanted)
  if (wanted.op !== 'schedule' && text.includes(BLANKED))
    return request(state, chat, { op: 'miss', why: 'secret' }, by, scene)
  const { state: next, result } = propose(state, wanted, by, scene)
  if (!result && OF_FIRINGS.includes(wanted.op)) return request(state, chat, { op: 'miss', why: 'none' }, by, scene)
  if (!result || wanted.unasked) return next
  if (!(result instanceof InputError))
    return withResult(next, chat, { id: result.id, ...(by === 'reply' && { late: true }) })
  const why = result instanceof Refusal ? result.why : 'when' in wanted ? 'cannot' : 'missed'
  return request(state, chat, { op: 'miss', why, text }, by, scene)
}

/** Sets what waits for more: a reminder that lacks its time, or an invitation. */
export const awaiting = (state: State, pending: State['agenda']['pending']): State => ({
  ...state,
  agenda: { ...state.agenda, pending },
})

/** Whether the chat has asked for something that her next reply is to speak of. */
export const awaitsWord = (state: State, chat: string): boolean =>
  chatOf(state.chats, chat).results?.some(({ late }) => !late) ?? false

/** The receipts that the chat has not had yet. Each is given once. */
export function receipts(state: State, id: string, scene: Scene): Edited<string[]> {
  const chat = chatOf(state.chats, id)
  const due = chat.results?.filter(({ shown }) => !shown) ?? []
  if (due.length === 0) return { state, result: [] }
  // The answer to a task does not speak of them, and nor does a reply that has gone out already.
  const late = chat.owed?.kind !== 'reply' || chat.owed.work
  const results = chat.results?.map((result) => ({ ...result, shown: true, ...(late && { late }) }))
  return { state: withChat(state, id, { results }), result: due.flatMap((each) => receiptOf(state, each, scene) ?? []) }
}
