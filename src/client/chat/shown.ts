/**
 * What the messenger shows of the open chat. Every slot works it out while it draws, so that a row never has the host's
 * look first: the host would take the jump in height for the user scrolling, and stop following the conversation.
 */
import { memoOn } from '../../base/memo.js'
import { cell } from '../cell.js'
import type { View } from '../view.js'
import { type Log, nodesOf } from './log.js'
import { type Message, type Thread, threadOf } from './thread.js'

const TYPING = { least: 500, perByte: 43, most: 3000 }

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
  /** No message lies above it in the loaded part of the chat. */
  readonly first: boolean
  /** The bubble that she is typing. */
  readonly next?: string
}

export const ALL_HISTORY: Pace = { historyEnd: Number.POSITIVE_INFINITY }

export const pace = cell(ALL_HISTORY)

/** Three Latin letters take about as long as one Chinese character, as they do in UTF-8. */
export const typingTime = (bubble: string): number =>
  Math.min(TYPING.least + new TextEncoder().encode(bubble).length * TYPING.perByte, TYPING.most)

export const chatIn = (known: View | undefined, id: string): View['chat'] =>
  known?.chat?.id === id ? known.chat : null

/** Undefined too while the host half has never answered, which leaves the whole chat to the host. */
export const threadIn = memoOn((log: Log, sessionId: string, known: View | undefined): Thread | undefined => {
  const { hers = false, work = false } = chatIn(known, sessionId) ?? {}
  return known && threadOf(nodesOf(log), { ...known, name: known.persona.name, hers, work })
})

/**
 * The first bubble shows at once, since the model's time was its typing. So does the rest once the user has written
 * again, as it lies above their message. Without `key`, it gives the newest row.
 */
export function rowIn(thread: Thread | undefined, known: View | undefined, paced: Pace, key?: string): Row | undefined {
  const newest = thread?.messages.at(-1)
  const message = key === undefined ? newest : thread?.messages.find((other) => other.key === key)
  if (!message) return undefined
  const fresh = message.seq > paced.historyEnd
  const first = message === thread?.messages[0]
  if (!fresh || message !== newest || thread?.last !== 'her' || known?.instant) return { ...message, fresh, first }
  const shown = (paced.key === message.key && paced.shown) || 1
  return { ...message, fresh, first, bubbles: message.bubbles.slice(0, shown), next: message.bubbles[shown] }
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)
