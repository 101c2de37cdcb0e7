/** All that the channel knows of a messaging platform. A new platform is one more implementation of `Adapter`. */
import type { Picture } from '../../persona/pictures.js'

export const PLATFORMS = ['wechat', 'telegram'] as const
export type Platform = (typeof PLATFORMS)[number]

/** What came with a message besides its words. `voice` is a recording with no transcript. */
export const ATTACHMENTS = ['picture', 'sticker', 'voice', 'video', 'file', 'other'] as const
export type Attachment = (typeof ATTACHMENTS)[number]

/** A person's message in a one-to-one chat. */
export interface Incoming {
  /** The same each time the platform hands the message over. */
  readonly id: string
  readonly from: string
  /** The words, a caption, a transcript or a sticker's emoji. */
  readonly text: string
  readonly attachment?: Attachment
  /** What the platform wants back with an answer. */
  readonly context?: string
}

export interface Recipient {
  readonly user: string
  readonly context?: string
}

export interface Outgoing {
  /** The same each time this message is tried, for a platform that can drop a repeat. */
  readonly id: string
  /** Plain text. It stands in for `picture` where that cannot be sent. */
  readonly text: string
  readonly picture?: Picture
}

export interface Limits {
  /** In UTF-16 units. */
  readonly longestText: number
  /** The least time between two sends, in milliseconds. */
  readonly spacing: number
  /** How many sends the platform allows after the user's last message. */
  readonly sends?: number
}

/** Every method rejects with a `PlatformError`. */
export interface Adapter {
  readonly limits: Limits
  /** A quick request that shows the connection to be good, since a poll may be held for half a minute. */
  open(signal: AbortSignal): Promise<unknown>
  close?(signal: AbortSignal): Promise<unknown>
  /** Waits for what follows `cursor`, which is empty at first. The platform may then forget what lies before it. */
  receive(cursor: string, signal: AbortSignal): Promise<{ cursor: string; messages: Incoming[] }>
  send(to: Recipient, message: Outgoing, signal: AbortSignal): Promise<void>
  /** The indicator lapses after about five seconds. */
  typing(to: Recipient, on: boolean, signal: AbortSignal): Promise<void>
}

/**
 * - `unreachable`: no usable answer, so a send may or may not have arrived
 * - `throttled`: too many requests
 * - `expired`: the token is no good any more
 * - `contested`: another program takes this bot's messages
 * - `closed`: nothing may be sent until the user writes
 * - `rejected`: this request was turned down
 */
export type Failure = 'unreachable' | 'throttled' | 'expired' | 'contested' | 'closed' | 'rejected'

/** It holds a code and never an address or the platform's own words, as either may contain the token. */
export class PlatformError extends Error {
  constructor(
    readonly failure: Failure,
    readonly code: string,
    /** How long the platform asks to be left alone, in milliseconds. */
    readonly retryAfter = 0,
  ) {
    super(`${failure} (${code})`)
  }
}
