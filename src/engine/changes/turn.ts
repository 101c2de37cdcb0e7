/**
 * Requests made in chat. Each leaves a result, from which code makes the user's receipt and her cue, so that she agrees
 * to nothing that was not stored.
 */
import { InputError } from '../../base/shape.js'
import { quote } from '../../text/quote.js'
import { BLANKED } from '../../text/secrets.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { chatOf, MOST_RESULTS, withChat } from '../turn/chats.js'
import type { Module } from '../turn/module.js'
import { type Change, type ChatRequest, Refusal } from './change.js'
import { trySubmit } from './index.js'
import type { Author, Miss, Result } from './state.js'
import { receiptOf, resultCue } from './words.js'

const OF_FIRINGS: readonly Change['op'][] = ['skip', 'shift', 'resume', 'done']

function addResult(state: State, id: string, result: Result): State {
  const { owed, results = [] } = chatOf(state.chats, id)
  const late = owed?.kind === 'reply' && owed.draft ? true : undefined
  return withChat(state, id, { results: [...results, { late, ...result }].slice(-MOST_RESULTS) })
}

function dropResults(state: State, id: string, goes: (result: Result) => boolean): State {
  const results = chatOf(state.chats, id).results?.filter((result) => !goes(result))
  return results ? withChat(state, id, { results: results.length > 0 ? results : undefined }) : state
}

/** Notes that a request was not carried out. Its result takes an id from the log, though it has no record there. */
export function decline(state: State, chat: string, why: Miss, text?: string): State {
  const id = state.changes.serial + 1
  return addResult({ ...state, changes: { ...state.changes, serial: id } }, chat, {
    id,
    why,
    text: text && quote(text),
  })
}

function textOf(change: Change): string {
  if (change.op === 'remember') return change.draft.text
  return change.op === 'revise' ? (change.revision.text ?? '') : change.op === 'schedule' ? change.item.text : ''
}

export function carryOut(state: State, chat: string, request: ChatRequest, by: Author, scene: Scene): State {
  if (request.op === 'miss') return decline(state, chat, request.why, request.text)
  const text = textOf(request)
  if (request.op !== 'schedule' && text.includes(BLANKED)) return decline(state, chat, 'secret')
  const { state: next, result } = trySubmit(state, request, by, scene)
  if (!result && OF_FIRINGS.includes(request.op)) return decline(state, chat, 'none')
  if (!result || request.unasked) return next
  if (result instanceof Refusal) return decline(state, chat, result.why, text)
  if (result instanceof InputError) return decline(state, chat, 'when' in request ? 'cannot' : 'missed', text)
  return addResult(next, chat, { id: result.id, ...(by === 'reply' && { late: true }) })
}

/** Sets what waits for more: a reminder that lacks its time, or an invitation. */
export const withPending = (state: State, pending: State['agenda']['pending']): State => ({
  ...state,
  agenda: { ...state.agenda, pending },
})

/** Whether the chat has asked for something that her next reply is to speak of. */
export const hasResultToTell = (state: State, chat: string): boolean =>
  chatOf(state.chats, chat).results?.some(({ late }) => !late) ?? false

/** The receipts that the chat has not had yet. Each is given once. */
export function takeReceipts(state: State, id: string, scene: Scene): Edited<string[]> {
  const { owed, results = [] } = chatOf(state.chats, id)
  const due = results.filter(({ shown }) => !shown)
  if (due.length === 0) return { state, result: [] }
  // The answer to a task does not speak of them, and nor does a reply that has gone out already.
  const late = owed?.kind !== 'reply' || owed.work
  const next = withChat(state, id, {
    results: results.map((each) => ({ ...each, shown: true, ...(late && { late }) })),
  })
  return { state: next, result: due.flatMap((each) => receiptOf(state, each, scene) ?? []) }
}

export const changes: Module = {
  // A new conversation's dossier has what was stored after her last reply, and it is no longer news.
  hear: (state, { message, opens }) =>
    opens ? dropResults(state, message.chat, ({ late, shown }) => Boolean(late && shown)) : state,

  plan: (_, { chat, owed }) => ({ results: owed.kind === 'reply' ? chat.results : undefined }),

  commit: (state, { chat, plan: { results = [] } }) =>
    dropResults(state, chat.id, ({ id }) => results.some((told) => told.id === id)),

  cue: ({ results = [] }, { state }, scene) => [...new Set(results.map((result) => resultCue(state, result, scene)))],
}
