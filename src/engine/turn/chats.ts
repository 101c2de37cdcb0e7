/** What belongs to one chat rather than to her: whether it is work, what it has been told, what she owes it. */
import {
  flag,
  type Infer,
  InputError,
  integer,
  list,
  number,
  object,
  oneOf,
  optional,
  orElse,
  verbatim,
} from '../../base/shape.js'
import { HOUR } from '../../base/time.js'
import { phrase } from '../../language/index.js'
import { SIGNALS } from '../../text/signals.js'
import { resultShape } from '../changes/state.js'
import { DEBT_KINDS } from '../events.js'
import { lookupShape } from '../memory/lookup.js'
import { unreadShape } from '../reading/unread.js'
import { searchShape } from '../web/state.js'
import { planShape, reasonShape } from './plan.js'

/** Past this many, the least recently used go. A host can tell again that one of those was work (`worked`). */
const CHATS_KEPT = 200
/** A chat that is owed a reply stays, up to this many. */
export const MOST_CHATS = 10_000

export const MOST_RESULTS = 30
/** Where a program names no chat, and where a reminder goes before the user has written in any. */
export const DEFAULT_CHAT = 'default'

/** A message that she owes a chat. A chat has one at most. */
export const owedShape = object({
  id: verbatim,
  kind: oneOf(DEBT_KINDS),
  since: number(),
  dueAt: number(),
  /** The messages being answered, taken together. The text of work is never stored. */
  signals: orElse(list(oneOf(SIGNALS)), []),
  text: orElse(verbatim, ''),
  length: orElse(integer(0), 0),
  count: orElse(integer(0), 0),
  image: orElse(flag, false),
  sentAt: optional(number()),
  reacts: optional(flag),
  oneShot: orElse(flag, false),
  awaited: optional(flag),
  work: orElse(flag, false),
  /** Why it waits for more than a moment, and whether the messages have woken her. */
  held: optional(oneOf(['away', 'sleep'])),
  woken: orElse(flag, false),
  reason: optional(reasonShape),
  /** What its reading found, if that changed when or how she answers. */
  found: optional(oneOf(['danger', 'task', 'answer'])),
  /** Missing unless a reading has said what to look up, which may be nothing. */
  lookup: optional(lookupShape),
  web: optional(searchShape),
  /** How often the model has failed on it, and why it last did. */
  failures: orElse(integer(0), 0),
  cause: optional(verbatim),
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
  /** She has answered talk in it. */
  talked: optional(flag),
  /** Host tools have run in it, and when it was last work. */
  tools: optional(flag),
  workedAt: optional(number()),
  owed: optional(owedShape),
  unread: optional(unreadShape),
  /** What became of its requests, until a reply has told of it. */
  results: optional(list(resultShape, MOST_RESULTS)),
  /** Why its last task got no answer. Work may run tools, so only the user tries it again. */
  failedWork: optional(verbatim),
  /** The keys of its latest messages. */
  keys: optional(list(verbatim)),
  /** When she has said that she will be back, and how she returns. */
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

export type Owed = Infer<typeof owedShape>
export type Chat = Infer<typeof chatShape>

/** A chat that she does not know yet starts as work if it `worked` before she met it. */
export const chatOf = (chats: readonly Chat[], id: string, worked = false): Chat =>
  chats.find((chat) => chat.id === id) ?? { id, work: worked, worked }

export function putChat(chats: readonly Chat[], chat: Chat): readonly Chat[] {
  const others = chats.filter(({ id }) => id !== chat.id)
  if (others.length < CHATS_KEPT) return [...others, chat]
  const oldestIdle = others.findIndex(({ owed }) => !owed || isHostsOwn(owed))
  if (oldestIdle >= 0) return [...others.toSpliced(oldestIdle, 1), chat]
  if (others.length >= MOST_CHATS) throw new InputError(phrase(({ turn }) => turn.tooManyChats(MOST_CHATS)))
  return [...others, chat]
}

/** The state with some fields of one chat changed. */
export const withChat = <S extends { readonly chats: readonly Chat[] }>(
  state: S,
  id: string,
  fields: Partial<Chat>,
): S => ({
  ...state,
  chats: putChat(state.chats, Object.assign({}, chatOf(state.chats, id), fields)),
})

/** The chat once work has been seen in it. */
export const atWork = (chat: Chat, at: number): Chat => ({ ...chat, work: true, worked: true, workedAt: at })

/** The host answers work in the turn that brought it, unless only the reading found out that it was a task. */
export const isHostsOwn = ({ work, found }: Owed): boolean => work && found !== 'task'

/** A goodbye calls off a return to this conversation, and not one for the morning. */
export const outlastsGoodbye = (promised: Chat['promised'], now: number): boolean =>
  promised !== undefined && promised.at - now > 3 * HOUR

/** Its cue quotes strangers, who may have dictated what the model writes. */
export const drawsOnWeb = ({ web }: Owed): boolean => Boolean(web?.found?.length)

/** A chat that has held only work is told nothing that she knows of the user. */
export const isWorkAlone = ({ worked, talked }: Chat): boolean => worked && !talked

export function findOwed(chats: readonly Chat[], id: string): { chat: Chat; owed: Owed } | undefined {
  const chat = chats.find(({ owed }) => owed?.id === id)
  return chat?.owed && { chat, owed: chat.owed }
}

/** A message of her own that falls due at `dueAt`. */
export const unprompted = (id: string, kind: Exclude<Owed['kind'], 'reply'>, since: number, dueAt: number): Owed =>
  owedShape.parse({ id, kind, since, dueAt })

/** When nothing else is owed, a promised return is. */
export const withReturn = (chat: Chat, id: string, now: number): Chat =>
  chat.owed || !chat.promised ? chat : { ...chat, owed: unprompted(id, 'return', now, chat.promised.at) }
