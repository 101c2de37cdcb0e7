/** What passes on when the user switches character or chat, because it belongs to them and not to either. */
import { withAgendaOf } from '../agenda/transfer.js'
import { mergeCare } from '../care/state.js'
import { MODULES } from '../engine.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { type Chat, chatOf, type Owed, owedShape, putChat } from './chats.js'
import { skipReading } from './hear.js'

interface Unanswered {
  readonly chat: string
  readonly owed: Owed
  /** The requests in it that were not carried out, of which the next role must not say otherwise. */
  readonly results: Chat['results']
}

/** Has the rules read whatever still waits, so that a reminder in it passes to the next role with the agenda. */
export const skipReadings = (state: State, scene: Scene): Edited<undefined> => ({
  state: state.chats.reduce((now, { id, unread }) => (unread ? skipReading(MODULES, now, id, scene) : now), state),
  result: undefined,
})

/** The new role gets the agenda. A chat that is work stays work, and care and the user's age still hold. */
export function inheritFrom(state: State, earlier: State, scene: Scene): State {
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
    searches: { ...earlier.searches, place: state.searches.place },
    outreach: { ...state.outreach, chat: earlier.outreach.chat ?? state.outreach.chat },
    care: mergeCare(state.care, earlier.care),
  }
}

/**
 * Calls off whatever the role was going to send, and gives the replies among it. A turn that its host is answering
 * without a wait is left to finish, since nothing would deliver it later.
 */
export function cancelDebts(state: State, scene: Scene): Edited<Unanswered[]> {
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

/** The new role owes those replies at once. Their messages spend no further turn, and leave no memory. */
export function adoptReplies(state: State, unanswered: readonly Unanswered[], scene: Scene): State {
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

/** For a chat that is archived or gone: her own messages move to another. A reply stays owed where it is. */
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

/**
 * Puts the chat `to` in place of `from`. If it `goesOn`, it takes over all that `from` has. Otherwise it is a new
 * conversation, which gets her own messages but no reply, and no word of where the other left off.
 */
export function replaceChat(state: State, from: string, to: string, goesOn: boolean, scene: Scene): State {
  const source = chatOf(state.chats, from)
  const owed = source.owed && { ...source.owed, draft: undefined }
  const begun = goesOn
    ? { ...state, chats: putChat(state.chats, { ...source, id: to, owed, cued: undefined }) }
    : skipReading(MODULES, { ...state, recap: undefined }, from, scene)
  return leaveChat(moveChat(begun, from, to).state, from).state
}
