/** The messages that she owes, as a host sees them, and clearing one. */
import { DAY, MINUTE } from '../../base/time.js'
import { queueDueReminder } from '../agenda/due.js'
import { inCare } from '../care/state.js'
import type { DebtKind } from '../events.js'
import { mayWait } from '../leave/rules.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { type Chat, isHostsOwn, owedShape, putChat, withChat, withReturn } from './chats.js'

/** Nothing is put off for this long, so a later time was set by a clock that has since been corrected. */
const LONGEST_WAIT = 2 * DAY

export interface Debt {
  readonly id: string
  readonly kind: DebtKind
  readonly dueAt: number
  /** Why it waits, if for more than a moment. */
  readonly held?: 'away' | 'sleep'
  readonly chat: string
  /** How often the model has failed on it, and why it last did. Missing until it has. */
  readonly failures?: number
  readonly cause?: string
}

/** What a host must deliver, and when. Work is not listed: the host answers it in its own turn. */
export function debts(state: State, scene: Scene): Debt[] {
  const waitsAreOff = !mayWait(scene) || inCare(state.care, scene)
  const listed: Debt[] = []
  for (const { id: chat, owed } of queueDueReminder(state, scene).chats) {
    if (!owed || isHostsOwn(owed)) continue
    const clockWentBack = scene.at < owed.since - MINUTE || owed.dueAt > scene.at + LONGEST_WAIT
    const atOnce = clockWentBack || (waitsAreOff && owed.kind === 'reply' && owed.failures === 0)
    const { id, kind, held, failures, cause } = owed
    const debt = { chat, id, kind, held, dueAt: atOnce ? Math.min(owed.dueAt, scene.at) : owed.dueAt }
    listed.push(failures > 0 ? { ...debt, failures, cause } : debt)
  }
  return listed
}

/** Leaves the chat owed nothing, except a return that she has promised it. */
export function clearDebt(state: State, chat: Chat, scene: Scene): State {
  const promised = chat.owed?.kind === 'return' && chat.promised?.at === chat.owed.dueAt ? undefined : chat.promised
  const serial = state.serial + 1
  const next = withReturn({ ...chat, promised, owed: undefined }, String(serial), scene.at)
  return { ...state, serial, chats: putChat(state.chats, next) }
}

/** Owes the answer to a task again, with nothing heard anew. */
export function oweTask(state: State, id: string, { at }: Scene): State {
  const serial = state.serial + 1
  const owed = owedShape.parse({ id: String(serial), kind: 'reply', since: at, dueAt: at, work: true })
  return withChat({ ...state, serial }, id, { owed, work: true, worked: true })
}
