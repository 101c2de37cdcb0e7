/**
 * What the messenger shows of the open chat. Every slot works it out while it draws, so that a row never has the host's
 * look first: the host would take the jump in height for the user scrolling, and stop following the conversation.
 */
import { cell } from '../cell.js'
import type { View } from '../view.js'
import type { LogNode, Session } from './log.js'
import { type Message, type Thread, threadOf } from './thread.js'

const TYPING = { least: 500, perCharacter: 130, most: 3000 }

/** Her reply is logged whole. On screen its bubbles follow one another, each after the time it would take to type. */
export interface Pace {
  /** Rows up to this one were there when the chat was opened. */
  readonly historyEnd: number
  /** The reply that was last paced, and how many of its bubbles show. */
  readonly key?: string
  readonly shown?: number
}

export interface Row extends Message {
  /** It came while the chat was open. */
  readonly fresh: boolean
  /** The bubble that she is typing. */
  readonly next?: string
}

export const ALL_HISTORY: Pace = { historyEnd: Number.POSITIVE_INFINITY }

export const pace = cell(ALL_HISTORY)

export const typingTime = (bubble: string): number =>
  Math.min(TYPING.least + bubble.length * TYPING.perCharacter, TYPING.most)

export const nodesOf = ({ order, nodes }: Session['chat']): LogNode[] => order.flatMap((key) => nodes.get(key) ?? [])

export const chatIn = (known: View | undefined, id: string): View['chat'] =>
  known?.chat?.id === id ? known.chat : null

const threads = new WeakMap<Session['chat'], { readonly known: View; readonly thread?: Thread }>()

/** Undefined too while the host half has never answered, which leaves the whole chat to the host. */
export function threadIn({ sessionId, chat: log }: Session, known: View | undefined): Thread | undefined {
  if (!known) return undefined
  if (threads.get(log)?.known !== known) {
    const { hers = false, work = false } = chatIn(known, sessionId) ?? {}
    threads.set(log, { known, thread: threadOf(nodesOf(log), { ...known, name: known.persona.name, hers, work }) })
  }
  return threads.get(log)?.thread
}

/**
 * The first bubble shows at once, since the model's time was its typing. So does the rest once the user has written
 * again, as it lies above their message. Without `key`, it gives the newest row.
 */
export function rowIn(session: Session, known: View | undefined, paced: Pace, key?: string): Row | undefined {
  const thread = threadIn(session, known)
  const newest = thread?.messages.at(-1)
  const message = key === undefined ? newest : thread?.messages.find((other) => other.key === key)
  if (!message) return undefined
  const fresh = message.seq > paced.historyEnd
  if (!fresh || message !== newest || thread?.last !== 'her' || known?.instant) return { ...message, fresh }
  const shown = (paced.key === message.key && paced.shown) || 1
  return { ...message, fresh, bubbles: message.bubbles.slice(0, shown), next: message.bubbles[shown] }
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)
