/** What a host does to a chat as a whole. Each fits `Companion.change`. */
import type { Edited, State } from '../state.js'
import { chatOf, putChat } from './chats.js'

/** For a chat that is switched off: it is owed nothing and is not texted first. Says whether a reply was dropped. */
export function leaveChat(state: State, id: string): Edited<boolean> {
  const nothingDue = { owed: undefined, promised: undefined, cued: undefined, unread: undefined }
  const next: State = {
    ...state,
    chats: state.chats.map((chat) => (chat.id === id ? { ...chat, ...nothingDue } : chat)),
    outreach: state.outreach.chat === id ? { ...state.outreach, chat: undefined } : state.outreach,
    last: state.last?.chat === id ? undefined : state.last,
  }
  return { state: next, result: state.chats.some((chat) => chat.id === id && chat.owed?.kind === 'reply') }
}

/** For a chat that is archived or gone: what she was going to start there, she starts in another. A reply stays owed. */
export function moveChat(state: State, from: string, to: string): Edited<undefined> {
  const [source, target] = [chatOf(state.chats, from), chatOf(state.chats, to)]
  const reply = source.owed?.kind === 'reply' ? source.owed : undefined
  // Without its draft, the new chat gets a briefing of its own.
  const moved = source.owed && !reply ? { ...source.owed, draft: undefined } : undefined
  const left = putChat(state.chats, { ...source, owed: reply, promised: undefined })
  const chats = putChat(left, { ...target, owed: target.owed ?? moved, promised: target.promised ?? source.promised })
  const outreach = (state.outreach.chat ?? from) === from ? { ...state.outreach, chat: to } : state.outreach
  return { state: { ...state, chats, outreach }, result: undefined }
}
