/** Requests in a turn: her cue says what became of each, so that she agrees to nothing that was not stored. */

import type { State } from '../state.js'
import { chatOf, withChat } from '../turn/chats.js'
import type { Module } from '../turn/module.js'
import type { Result } from './state.js'
import { resultCue } from './words.js'

function without(state: State, id: string, goes: (result: Result) => boolean): State {
  const results = chatOf(state.chats, id).results?.filter((result) => !goes(result))
  return results ? withChat(state, id, { results: results.length > 0 ? results : undefined }) : state
}

export const requests: Module = {
  // A new conversation's dossier has what was stored after her last reply, and it is no longer news.
  hear: (state, { message, opens }) =>
    opens ? without(state, message.chat, ({ late, shown }) => Boolean(late && shown)) : state,

  plan: (_, { chat, owed }) => ({ results: owed.kind === 'reply' ? chat.results : undefined }),

  commit: (state, { chat, plan: { results = [] } }) =>
    without(state, chat.id, ({ id }) => results.some((told) => told.id === id)),

  cue: ({ results = [] }, { state }, scene) => [...new Set(results.map((result) => resultCue(state, result, scene)))],
}
