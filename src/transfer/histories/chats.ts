/** What every reader finds, and how that becomes a `History`. */
import { InputError } from '../../base/shape.js'
import { MINUTE } from '../../base/time.js'
import { phrasesOf } from '../../language/index.js'
import type { Phrase } from '../../language/phrase.js'
import type { Conversation, History, Product } from './history.js'

export const SAY = phrasesOf((words) => words.histories)
/** The user's id where a file marks the user's messages. */
export const USER = 'user'
/** Of a JSONL or a CSV. Ten years of chat are about 450,000. */
export const MAX_LINES = 2_000_000

export interface Message {
  readonly by: string
  readonly name: string
  readonly at: number | undefined
  /** Empty if there is none to take. */
  readonly text: string
}

export interface Chat {
  /** The default is the names of the others. */
  readonly title?: string
  readonly user: string | undefined
  /** When it began, for a chat whose messages have no times. */
  readonly at?: number
  readonly messages: readonly Message[]
}

export const badLine = (line: number, why: Phrase): InputError => new InputError(SAY.atLine(line, why))

/** A last character that is cut in half is dropped, so that the error is about its line. */
export function decodeLines(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true }).replace(/\r\n?/g, '\n')
  } catch {
    throw new InputError(SAY.notUtf8)
  }
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ')
const startOf = (chat: Chat): number | undefined => chat.messages.find(({ at }) => at)?.at ?? chat.at

function conversationOf({ title, user, messages }: Chat, start: number): Conversation {
  const names = new Map<string, string>(user === undefined ? [] : [[user, USER]])
  let last = start
  const lines = messages.flatMap(({ by, name, at, text }) => {
    // A reply may be stamped just before its question, or only to the minute.
    if (at && (at > last || at <= last - MINUTE)) last = at
    if (text) names.set(by, name || names.get(by) || by)
    return text ? [{ by, at: last, text }] : []
  })
  const speakers = [...names].map(([id, name]) => ({ id, name: oneLine(name) }))
  const others = speakers.filter(({ id }) => id !== user || speakers.length === 1).map(({ name }) => name)
  return {
    title: title ? oneLine(title) : others.slice(0, 3).join(', '),
    speakers,
    ...(user !== undefined && { user }),
    lines,
  }
}

/** A message with no time takes that of the one before it, and so does a whole chat. */
export function historyOf(product: Product, found: readonly Chat[]): History {
  const chats = found.filter(({ messages }) => messages.some(({ text }) => text))
  if (chats.length === 0) throw new InputError(SAY.noText)
  const first = chats.map(startOf).find(Boolean)
  if (!first) throw new InputError(SAY.noTimes)
  let start = first
  const conversations = chats.map((chat) => {
    start = startOf(chat) ?? start
    return conversationOf(chat, start)
  })
  const skipped = found.reduce((sum, { messages }) => sum + messages.filter(({ text }) => !text).length, 0)
  return { product, conversations, skipped }
}
