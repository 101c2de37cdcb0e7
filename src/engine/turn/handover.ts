/** What passes from one role to the next, because it belongs to the user or their chats and not to a character. */

import { withAgendaOf } from '../agenda/transfer.js'
import { handedOn } from '../care/index.js'
import { withoutUnread } from '../engine.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { type Chat, chatOf, type Owed, owedShape, putChat } from './chats.js'

export interface Unanswered {
  readonly chat: string
  readonly owed: Owed
  /** The requests in it that were not carried out, of which the next role must not say otherwise. */
  readonly results: Chat['results']
}

/** The rules take whatever still awaits its reading, so that a reminder in it passes to the next role with the agenda. */
export const settle = (state: State, scene: Scene): Edited<undefined> => ({
  state: state.chats.reduce((now, { id, unread }) => (unread ? withoutUnread(now, id, scene) : now), state),
  result: undefined,
})

/** A chat that is work stays work, and neither care nor the knowledge that the user is a minor is lifted. */
export function succeed(state: State, earlier: State, scene: Scene): State {
  const atWork = earlier.chats.filter(({ id, work }) => work && !chatOf(state.chats, id).work)
  const chats = atWork.reduce(
    (all, { id, tools, workedAt, talked }) => putChat(all, { id, work: true, worked: true, tools, workedAt, talked }),
    state.chats,
  )
  return {
    ...withAgendaOf(state, earlier, true, scene),
    chats,
    language: earlier.language,
    withheld: earlier.withheld,
    outreach: { ...state.outreach, chat: earlier.outreach.chat ?? state.outreach.chat },
    care: handedOn(state.care, earlier.care),
  }
}

/**
 * Calls off whatever the role was going to send, and gives the replies among it. A turn that its host is answering
 * without a wait is left to finish, since nothing would deliver it later.
 */
export function stepDown(state: State, scene: Scene): Edited<Unanswered[]> {
  const waits = ({ owed }: Chat): boolean => owed !== undefined && !owed.work && !owed.oneShot
  if (scene.settings.delivery === 'plain' || !state.chats.some(waits)) return { state, result: [] }
  const chats = state.chats.map((chat) => (waits(chat) ? { ...chat, owed: undefined, promised: undefined } : chat))
  const result = state.chats
    .filter(waits)
    .flatMap(({ id, owed, results }) =>
      owed?.kind === 'reply' ? [{ chat: id, owed, results: results?.filter(({ why }) => why) }] : [],
    )
  return { state: { ...state, chats }, result }
}

/** Owes those replies at once. The messages have been heard already, so they spend no turn and leave no memory. */
export function takeOn(state: State, unanswered: readonly Unanswered[], scene: Scene): State {
  let { serial, chats } = state
  for (const { chat: id, owed: earlier, results } of unanswered) {
    const chat = chatOf(chats, id)
    if (chat.owed?.kind === 'reply') continue
    const { signals, text, length, count, image } = earlier
    const burst = { signals, text, length, count, image }
    const owed = owedShape.parse({ ...burst, id: String(++serial), kind: 'reply', since: scene.at, dueAt: scene.at })
    chats = putChat(chats, { ...chat, work: false, owed, results })
  }
  return chats === state.chats ? state : { ...state, serial, chats }
}
