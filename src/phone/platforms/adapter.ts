/** All that the channel knows of a messaging platform. */
import type { Settings } from '../../engine/index.js'
import type { Picture } from '../../persona/pictures.js'

export type PhoneSettings = Pick<Settings, 'telegramToken' | 'telegramOwner' | 'telegramUrl' | 'wechatUrl'>

/** What it takes to talk to a platform as one bot. */
export interface Credentials {
  readonly account: string
  readonly token: string
  readonly url?: string
}

export interface PlatformDescription {
  readonly limits: Limits
  /** The token and the owner, as far as the config gives them. The page cannot change those. */
  configured(settings: PhoneSettings): { token?: string; owner?: string }
  /** From the config and the stored link. Undefined while the platform is not linked. */
  credentials(
    settings: PhoneSettings,
    link?: { account: string; token?: string; server?: string },
  ): Credentials | undefined
  connect(token: string, url?: string): Adapter
}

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

/** What one poll brought, and the cursor for the next. */
export interface Batch {
  readonly cursor: string
  readonly messages: readonly Incoming[]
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

/** A connection to one bot. Every method rejects with a `PlatformError`. */
export interface Adapter {
  /** A quick request that shows the connection to be good, since a poll may be held for half a minute. */
  open(signal: AbortSignal): Promise<unknown>
  close?(signal: AbortSignal): Promise<unknown>
  /** Waits for what follows `cursor`, which is empty at first. The platform may then forget what lies before it. */
  receive(cursor: string, signal: AbortSignal): Promise<Batch>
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
