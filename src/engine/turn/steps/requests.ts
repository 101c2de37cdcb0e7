/** Requests in a turn: her cue says what became of each, so that she agrees to nothing that was not stored. */
import { resultCue } from '../../words/changes.js'
import type { Module } from '../module.js'
import { type Chat, chatOf, putChat } from '../records.js'

function only(
  chats: readonly Chat[],
  id: string,
  stays: (result: NonNullable<Chat['results']>[number]) => boolean,
): readonly Chat[] {
  const chat = chatOf(chats, id)
  const results = chat.results?.filter(stays)
  return results ? putChat(chats, { ...chat, results: results.length > 0 ? results : undefined }) : chats
}

export const requests: Module = {
  // A new conversation's dossier has what was stored after her last reply, and it is no longer news.
  hear: (state, { message, opens }) =>
    opens ? { ...state, chats: only(state.chats, message.chat, ({ late, shown }) => !(late && shown)) } : state,

  plan: (_, { chat, owed }) => ({ results: owed.kind === 'reply' ? chat.results : undefined }),

  commit: (state, { chat, plan }) => ({
    ...state,
    chats: only(state.chats, chat.id, ({ id }) => !plan.results?.some((told) => told.id === id)),
  }),

  cue: ({ results = [] }, { state }, scene) => [...new Set(results.map((result) => resultCue(state, result, scene)))],
}
