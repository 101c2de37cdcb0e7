/** The events that come between those of a turn: commands, a tool's result, a model that fails, a redo. */
import { elapsed, MINUTE } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import { dropReminder } from '../agenda/due.js'
import { carryOut } from '../changes/turn.js'
import { toolEmotions } from '../emotion/levels.js'
import type { Control } from '../events.js'
import { absence } from '../leave/rules.js'
import { withoutDossier } from '../memory/state.js'
import { herWords, type Scene } from '../scene.js'
import { slotAt } from '../schedule/clock.js'
import type { Outcome, State } from '../state.js'
import { atWork, type Chat, chatOf, findOwed, isHostsOwn, type Owed, withChat } from './chats.js'
import { framed } from './frame.js'
import { letPass } from './text-first.js'

/** The minutes before each further attempt. The last is repeated for as long as it takes. */
const RETRY_AFTER = [1, 5, 5, 10, 15, 30, 60]
/** What she starts of her own accord is given up after this many. What the user is waiting for never is. */
const UNASKED_ATTEMPTS = 3
const CAUSE_LENGTH = 200
const WOKEN_FOR = 30 * MINUTE

export function interrupt(state: State, event: Control, scene: Scene): State {
  switch (event.type) {
    case 'failed':
      return retryLater(state, event.id, event.cause, scene)
    case 'stop': {
      const chat = chatOf(state.chats, event.chat)
      if (!chat.owed && !chat.failedWork) return state
      const stopped = { owed: undefined, promised: undefined, failedWork: undefined }
      return withChat(dropReminder(letPass(state, chat.owed, scene), chat.id, scene), chat.id, stopped)
    }
    case 'workFailed':
      return withChat(state, event.chat, { failedWork: event.cause && quote(event.cause, CAUSE_LENGTH) })
    case 'compacted': {
      const fresh = { ...state, memory: withoutDossier(state.memory) }
      return chatOf(state.chats, event.chat).cued ? withChat(fresh, event.chat, { cued: undefined }) : fresh
    }
    case 'tool':
      return afterTool(state, chatOf(state.chats, event.chat), event.ok, scene)
    case 'anchor': {
      const anchored = { ...state, anchorOn: 0 }
      return event.chat === undefined ? anchored : withChat(anchored, event.chat, { work: false, cued: undefined })
    }
    case 'wake':
      return wake(state, scene)
  }
}

/** Work and a one-shot run have nobody to deliver a later attempt: their host shows the failure itself. */
const isTriedAgain = (owed: Owed): boolean =>
  !isHostsOwn(owed) &&
  !owed.oneShot &&
  (owed.kind === 'reply' || owed.kind === 'reminder' || owed.failures + 1 < UNASKED_ATTEMPTS)

/** The model failed on a debt. It is put off for another attempt, or given up. */
export function retryLater(state: State, id: string, cause: string | undefined, scene: Scene): State {
  const found = findOwed(state.chats, id)
  if (!found) return state
  const { chat, owed } = found
  if (isTriedAgain(owed)) {
    const wait = RETRY_AFTER[Math.min(owed.failures, RETRY_AFTER.length - 1)] ?? 1
    const again = {
      ...owed,
      failures: owed.failures + 1,
      cause: cause && quote(cause, CAUSE_LENGTH),
      dueAt: scene.at + wait * MINUTE,
      rejected: undefined,
    }
    return withChat(state, chat.id, { owed: again })
  }
  const outreach = owed.kind === 'reach' ? { ...state.outreach, failedAt: scene.at } : state.outreach
  return withChat({ ...state, outreach }, chat.id, { owed: undefined, promised: undefined })
}

/** A host tool has run, which makes the chat work. */
function afterTool(state: State, chat: Chat, ok: boolean | undefined, scene: Scene): State {
  const emotions = ok === undefined ? state.emotions : toolEmotions(state.emotions, ok, scene)
  const felt = emotions === state.emotions ? state : { ...state, emotions }
  // A run of tool calls is not worth a save each.
  if (chat.work && chat.tools && elapsed(chat.workedAt ?? 0, scene.at) < MINUTE) return felt
  const owed = chat.work ? chat.owed : chat.owed?.draft && { ...chat.owed, work: true, text: '' }
  return withChat(felt, chat.id, { ...atWork(chat, scene.at), tools: true, promised: undefined, owed })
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

/** Takes back what her last reply promised, and owes that reply again. No turn is spent. */
export function redo(state: State, id: string, scene: Scene): Outcome<string | undefined> {
  const chat = chatOf(state.chats, id)
  const { last } = state
  if (chat.owed?.failures)
    return { state: withChat(state, id, { owed: { ...chat.owed, dueAt: scene.at } }), effects: chat.owed.id }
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
    cause: undefined,
    redo: true,
    draft: { ...last.owed.draft, briefing: framed([herWords(scene).turn.redo], scene) },
  }
  const undone = last.promise ? carryOut(state, id, { op: 'undo', id: last.promise }, 'reply', scene) : state
  const agenda = { ...undone.agenda, pending: last.pending }
  const next = { ...undone, serial, away: last.away, agenda, last: undefined }
  return { state: withChat(next, id, { promised: last.promised, owed }), effects: owed.id }
}
