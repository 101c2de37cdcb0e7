/** A conversation runs until three hours of quiet, across chats and midnight. This is its length, pace and weight. */
import { flag, type Infer, integer, list, number, object, optional, orElse } from '../../base/shape.js'
import { DAY, elapsed, HOUR, MINUTE } from '../../base/time.js'
import type { Signal } from '../../text/signals.js'
import type { Scene } from '../scene.js'

const QUIET = 3 * HOUR
export const LIVELY = { replies: 3, within: 10 * MINUTE }
/** The turns after a low mood in which she is still gentle. */
const TENDER_TURNS = 2
const TEASES = { most: 3, turnsApart: 5 }
/** A weighty talk lasts for this many further messages, or this long. */
const WEIGHT = { turns: 3, lasts: HOUR }
const TROUBLE_LASTS = 36 * HOUR
/** A quarrel, a confession, a making up, big news or a request for advice. */
export const WEIGHTY: readonly Signal[] = ['insult', 'apology', 'affection', 'scold', 'serious', 'milestone', 'depth']

export const conversationShape = object({
  /** Counts from 1; 0 until the first message. */
  number: orElse(integer(0), 0),
  startedAt: orElse(number(), 0),
  activeAt: orElse(number(), 0),
  turns: orElse(integer(0), 0),
  repliedAt: orElse(list(number(), LIVELY.replies), []),
  /** These three are numbers of turns: when she teased, when she last left, and when the user was last low. */
  teasedOn: orElse(list(integer(0), 10), []),
  leftOn: orElse(integer(0), 0),
  lowOn: orElse(integer(0), 0),
  saidGoodnight: orElse(flag, false),
})

/** Unlike the above, this outlasts a conversation. The roll keeps its two fields about stickers here. */
export const gravityShape = object({
  /** The last message that was weighty. */
  weighty: optional(object({ turn: integer(0), at: number() })),
  /** When they were last low or at odds with her, unless they have cheered up since. */
  troubledAt: optional(number()),
  /** The ids of the lines in which they last were. */
  troubledLines: optional(list(number())),
  /** The share of the user's recent messages that were stickers or emoji. */
  theirStickers: orElse(number(0, 1), 0),
  /** The share that they have asked for in passing. It outranks their own, and a standing wish outranks it. */
  stickersAsked: optional(number(0, 1)),
})

export type Conversation = Infer<typeof conversationShape>
export type Gravity = Infer<typeof gravityShape>

export const hasLapsed = (conversation: Conversation, scene: Scene): boolean =>
  conversation.number === 0 || Math.abs(scene.at - conversation.activeAt) >= QUIET

export const isFirst = (conversation: Conversation): boolean => conversation.number <= 1

export const isLively = (conversation: Conversation, scene: Scene): boolean =>
  conversation.repliedAt.filter((at) => elapsed(at, scene.at) < LIVELY.within).length >= LIVELY.replies

export const isTender = ({ lowOn, turns }: Conversation): boolean => lowOn > 0 && turns - lowOn <= TENDER_TURNS

export const mayTease = ({ teasedOn, turns }: Conversation): boolean =>
  teasedOn.length < TEASES.most && teasedOn.every((turn) => turns - turn >= TEASES.turnsApart)

/** Whether a quarrel, a confession, big news or a request for advice came in the last few messages. */
export const isWeighty = ({ gravity: { weighty }, turn }: { gravity: Gravity; turn: number }, scene: Scene): boolean =>
  weighty !== undefined && turn - weighty.turn <= WEIGHT.turns && Math.abs(scene.at - weighty.at) < WEIGHT.lasts

/** Whether that turn was weighty, and recent enough for the next message to go on from it. */
export const isLeftOpen = ({ weighty }: Gravity, turn: number, scene: Scene): boolean =>
  weighty?.turn === turn && Math.abs(scene.at - weighty.at) < DAY

export const isTroubled = ({ troubledAt }: Gravity, scene: Scene): boolean =>
  troubledAt !== undefined && Math.abs(scene.at - troubledAt) < TROUBLE_LASTS
