/** The events that are not part of a turn: commands, tool results, failures, and the check for texting first. */
import { MINUTE } from '../../base/time.js'
import type { Control, Outcome } from '../events.js'
import { reasonToReach } from '../modules/agenda/outreach.js'
import { toolEmotions } from '../modules/emotion/index.js'
import { absence } from '../modules/leave.js'
import { undoNote } from '../modules/memory/index.js'
import { slotAt } from '../modules/schedule/index.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { redoCue } from '../words/cue.js'
import { type Chat, chatOf, findOwed, putChat, unprompted, withReturn } from './records.js'

/** The waits before the second and the third attempt at a reply. There is no fourth. */
const RETRY_AFTER = [MINUTE, 5 * MINUTE]
const WOKEN_FOR = 30 * MINUTE

const withChat = (state: State, chat: Chat): State => ({ ...state, chats: putChat(state.chats, chat) })

/** The chat is owed nothing more, but for a return that she has promised it. */
export function settled(state: State, chat: Chat, scene: Scene): State {
  const promised = chat.owed?.kind === 'return' && chat.promised?.at === chat.owed.dueAt ? undefined : chat.promised
  const serial = state.serial + 1
  return withChat({ ...state, serial }, withReturn({ ...chat, promised, owed: undefined }, String(serial), scene.at))
}

export function apply(state: State, event: Control, scene: Scene): State {
  switch (event.type) {
    case 'failed':
      return failed(state, event.id, scene)
    case 'stop': {
      const chat = chatOf(state.chats, event.chat)
      return chat.owed ? withChat(state, { ...chat, owed: undefined, promised: undefined }) : state
    }
    case 'compacted': {
      const chat = chatOf(state.chats, event.chat)
      return chat.cued ? withChat(state, { ...chat, cued: undefined }) : state
    }
    case 'tool':
      return tool(state, chatOf(state.chats, event.chat), event.ok, scene)
    case 'anchor': {
      const anchored = { ...state, anchorOn: 0 }
      if (event.chat === undefined) return anchored
      return withChat(anchored, { ...chatOf(state.chats, event.chat), work: false, cued: undefined })
    }
    case 'wake':
      return wake(state, scene)
    case 'reach':
      return reach(state, scene)
  }
}

function failed(state: State, id: string, scene: Scene): State {
  const found = findOwed(state.chats, id)
  if (!found) return state
  const { chat, owed } = found
  const wait = owed.work || owed.oneShot ? undefined : RETRY_AFTER[owed.failures]
  if (wait !== undefined) {
    const again = { ...owed, failures: owed.failures + 1, dueAt: scene.at + wait, rejected: undefined }
    return withChat(state, { ...chat, owed: again })
  }
  const outreach = owed.kind === 'reach' ? { ...state.outreach, failedAt: scene.at } : state.outreach
  return withChat({ ...state, outreach }, { ...chat, owed: undefined, promised: undefined })
}

function tool(state: State, chat: Chat, ok: boolean | undefined, scene: Scene): State {
  const emotions = ok === undefined ? state.emotions : toolEmotions(state.emotions, ok, scene)
  const felt = emotions === state.emotions ? state : { ...state, emotions }
  if (chat.work) return felt
  const owed = chat.owed?.draft && { ...chat.owed, work: true, text: '' }
  return withChat(felt, { ...chat, work: true, worked: true, promised: undefined, owed })
}

/** Ends every wait: she is back from her errand, or awake for a while. */
function wake(state: State, scene: Scene): State {
  const away = absence(state.away, scene)
  const chats = state.chats.map((chat): Chat => {
    const { owed, promised } = chat
    const returns = promised !== undefined && promised.at === away?.until
    const waits = owed !== undefined && (owed.kind !== 'return' || returns)
    return {
      ...chat,
      promised: returns ? { ...promised, at: scene.at } : promised,
      owed: waits ? { ...owed, dueAt: Math.min(owed.dueAt, scene.at) } : owed,
    }
  })
  return {
    ...state,
    chats,
    away: away ? { ...away, until: scene.at } : state.away,
    awakeUntil: slotAt(scene).id === 'sleep' ? scene.at + WOKEN_FOR : state.awakeUntil,
  }
}

function reach(state: State, scene: Scene): State {
  const found = reasonToReach(state, scene)
  if (!found) return state
  const serial = state.serial + 1
  const owed = { ...unprompted(String(serial), 'reach', scene.at, scene.at), reason: found.reason }
  return withChat({ ...state, serial }, { ...chatOf(state.chats, found.chat), owed })
}

/** Takes back what her last reply's note and promise did, and owes that reply again. No turn is spent. */
export function redo(state: State, id: string, scene: Scene): Outcome<string | undefined> {
  const chat = chatOf(state.chats, id)
  const { last } = state
  if (chat.owed?.failures) {
    return { state: withChat(state, { ...chat, owed: { ...chat.owed, dueAt: scene.at } }), effects: chat.owed.id }
  }
  if (last?.chat !== id || !last.owed.draft || chat.work) return { state, effects: undefined }
  const serial = state.serial + 1
  const owed = {
    ...last.owed,
    id: String(serial),
    kind: 'reply' as const,
    since: scene.at,
    dueAt: scene.at,
    held: undefined,
    rejected: undefined,
    failures: 0,
    redo: true,
    draft: { ...last.owed.draft, briefing: redoCue(scene) },
  }
  const { note } = last
  const undone = note && {
    affection: note.affection,
    profile: note.profile,
    memory: undoNote(state.memory, note.memory),
  }
  const next = { ...state, ...undone, serial, away: last.away, last: undefined }
  return { state: withChat(next, { ...chat, promised: last.promised, owed }), effects: owed.id }
}
