/** A conversation runs until three hours of quiet, across chats and across midnight. Its limits reset with it. */
import { flag, type Infer, integer, list, number, object, orElse } from '../../base/shape.js'
import { elapsed, HOUR, MINUTE } from '../../base/time.js'
import type { Signal } from '../../text/signals.js'
import type { Scene } from '../scene.js'

const QUIET = 3 * HOUR
const LIVELY = { replies: 3, within: 10 * MINUTE }
/** The turns after a low mood in which she is still gentle. */
const TENDER_TURNS = 2
const TEASES = { most: 3, turnsApart: 5 }

export const conversationShape = object({
  /** Counts from 1; 0 until the first message. */
  number: orElse(integer(0), 0),
  startedAt: orElse(number(), 0),
  activeAt: orElse(number(), 0),
  turns: orElse(integer(0), 0),
  repliedAt: orElse(list(number(), LIVELY.replies), []),
  teasedOn: orElse(list(integer(0), 10), []),
  leftOn: orElse(integer(0), 0),
  lowOn: orElse(integer(0), 0),
  saidGoodnight: orElse(flag, false),
})

export type Conversation = Infer<typeof conversationShape>

export const hasLapsed = (conversation: Conversation, scene: Scene): boolean =>
  conversation.number === 0 || Math.abs(scene.at - conversation.activeAt) >= QUIET

export function hearConversation(conversation: Conversation, scene: Scene): Conversation {
  const current = hasLapsed(conversation, scene)
    ? conversationShape.parse({ number: conversation.number + 1, startedAt: scene.at })
    : conversation
  return { ...current, activeAt: scene.at, turns: current.turns + 1 }
}

export const withMood = (conversation: Conversation, signals: readonly Signal[]): Conversation => ({
  ...conversation,
  lowOn: signals.includes('low') ? conversation.turns : signals.includes('happy') ? 0 : conversation.lowOn,
})

/** Her own message does not keep a lapsed conversation alive: the user's next one opens a new one. */
export function afterSaying(
  conversation: Conversation,
  did: { teased: boolean; left: boolean; goodnight: boolean },
  scene: Scene,
): Conversation {
  if (hasLapsed(conversation, scene)) return conversation
  return {
    ...conversation,
    activeAt: scene.at,
    repliedAt: [...conversation.repliedAt, scene.at].slice(-LIVELY.replies),
    teasedOn: did.teased ? [...conversation.teasedOn, conversation.turns] : conversation.teasedOn,
    leftOn: did.left ? conversation.turns : conversation.leftOn,
    saidGoodnight: did.goodnight,
  }
}

export const isFirst = (conversation: Conversation): boolean => conversation.number <= 1

export const isLively = (conversation: Conversation, scene: Scene): boolean =>
  conversation.repliedAt.filter((at) => elapsed(at, scene.at) < LIVELY.within).length >= LIVELY.replies

export const isTender = ({ lowOn, turns }: Conversation): boolean => lowOn > 0 && turns - lowOn <= TENDER_TURNS

export const mayTease = ({ teasedOn, turns }: Conversation): boolean =>
  teasedOn.length < TEASES.most && teasedOn.every((turn) => turns - turn >= TEASES.turnsApart)
