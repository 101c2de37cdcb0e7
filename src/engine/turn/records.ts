/** What belongs to one chat rather than to her: whether it is work, what it has been told, what she owes it. */
import { flag, type Infer, integer, list, number, object, oneOf, optional, orElse, verbatim } from '../../base/shape.js'
import { type Reading, SIGNALS, type Signal } from '../../text/signals.js'
import { leavingShape } from '../modules/leave.js'
import { rollShape } from '../modules/roll.js'
import { shareShape } from '../modules/share/index.js'

/** The least recently used go first. A host can tell again that one of those was work (`worked`). */
const CHATS_KEPT = 200

/** Everything settled for one reply. It takes effect only when the reply is sent. */
export const planShape = object({
  roll: rollShape,
  share: optional(shareShape),
  leave: optional(leavingShape),
  act: optional(object({ id: verbatim, cue: verbatim, teases: flag })),
  memories: orElse(list(object({ id: verbatim, words: verbatim })), []),
  /** The memory whose outcome she asks about. */
  followUp: optional(object({ id: verbatim, words: verbatim })),
  asksName: orElse(flag, false),
  anchors: orElse(flag, false),
  /** She is coming back, in these words. */
  back: optional(verbatim),
})

/** Why she texts first. */
const reasonShape = object({
  followUp: planShape.fields.followUp,
  share: planShape.fields.share,
  occasion: optional(verbatim),
})

export const owedShape = object({
  id: verbatim,
  kind: oneOf(['reply', 'return', 'reach']),
  since: number(),
  dueAt: number(),
  /** The messages being answered, taken together. The text of work is never stored. */
  signals: orElse(list(oneOf(SIGNALS)), []),
  text: orElse(verbatim, ''),
  length: orElse(integer(0), 0),
  count: orElse(integer(0), 0),
  image: orElse(flag, false),
  oneShot: orElse(flag, false),
  work: orElse(flag, false),
  held: optional(oneOf(['away', 'sleep'])),
  woken: orElse(flag, false),
  reason: optional(reasonShape),
  failures: orElse(integer(0), 0),
  /** Set at `due`. Work has no plan. */
  draft: optional(object({ at: number(), briefing: verbatim, cue: verbatim, plan: optional(planShape) })),
  /** The bubbles that the guard sent back. */
  rejected: optional(list(verbatim)),
  /** A second go at a reply whose plan has already taken effect. */
  redo: orElse(flag, false),
})

export const chatShape = object({
  id: verbatim,
  work: orElse(flag, false),
  /** It has been work at some time, so 继续 goes back to that. */
  worked: orElse(flag, false),
  owed: optional(owedShape),
  promised: optional(object({ at: number(), back: verbatim })),
  /** What its cues have said since its last briefing, so that the next can leave that out. */
  cued: optional(
    object({
      conversation: integer(0),
      date: verbatim,
      doing: verbatim,
      mood: verbatim,
      lore: list(integer(), 10_000),
    }),
  ),
})

export type Plan = Infer<typeof planShape>
export type Reason = Infer<typeof reasonShape>
export type Owed = Infer<typeof owedShape>
export type Chat = Infer<typeof chatShape>

/** A chat that she does not know yet starts as work if it `worked` before she met it. */
export const chatOf = (chats: readonly Chat[], id: string, worked = false): Chat =>
  chats.find((chat) => chat.id === id) ?? { id, work: worked, worked }

export function putChat(chats: readonly Chat[], chat: Chat): readonly Chat[] {
  const others = chats.filter(({ id }) => id !== chat.id)
  const oldestIdle = others.findIndex(({ owed }) => !owed || owed.work)
  return [...(others.length < CHATS_KEPT ? others : others.toSpliced(Math.max(0, oldestIdle), 1)), chat]
}

export function findOwed(chats: readonly Chat[], id: string): { chat: Chat; owed: Owed } | undefined {
  const chat = chats.find(({ owed }) => owed?.id === id)
  return chat?.owed && { chat, owed: chat.owed }
}

/** A message of her own that falls due at `dueAt`. */
export const unprompted = (id: string, kind: 'return' | 'reach', since: number, dueAt: number): Owed =>
  owedShape.parse({ id, kind, since, dueAt })

/** When nothing else is owed, a promised return is. */
export const withReturn = (chat: Chat, id: string, now: number): Chat =>
  chat.owed || !chat.promised ? chat : { ...chat, owed: unprompted(id, 'return', now, chat.promised.at) }

/** These describe a burst only if they describe all of it; a goodbye counts only as its last word. */
const OF_ALL: readonly Signal[] = ['ack', 'nudge']
const OF_LAST: readonly Signal[] = ['fragment', 'goodbye', 'goodnight']

/** Adds a message to those that she has not answered yet. */
export function gather(
  earlier: Owed | undefined,
  reading: Reading,
): Pick<Owed, 'signals' | 'text' | 'length' | 'count'> {
  if (!earlier) return { signals: reading.signals, text: reading.text, length: reading.length, count: 1 }
  const kept = earlier.signals.filter((signal) => !OF_ALL.includes(signal) && !OF_LAST.includes(signal))
  const added = reading.signals.filter((signal) => !OF_ALL.includes(signal) || earlier.signals.includes(signal))
  return {
    signals: [...new Set([...kept, ...added])],
    text: `${earlier.text} ${reading.text}`.slice(-500),
    length: earlier.length + reading.length,
    count: earlier.count + 1,
  }
}
