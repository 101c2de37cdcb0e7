/** All that the channel knows of a messaging platform. */
import { flag, type Infer, integer, number, object, oneOf, optional, verbatim } from '../../base/shape.js'
import type { Settings } from '../../engine/index.js'
import type { Picture } from '../../persona/pictures.js'

export type PhoneSettings = Pick<Settings, 'telegramToken' | 'telegramOwner' | 'telegramUrl' | 'wechatUrl'>

/** What it takes to talk to a platform as one bot. */
export interface Credentials {
  readonly account: string
  readonly token: string
  readonly url?: string
  /** The config gives `url`, so nothing may go anywhere else. */
  readonly isStandIn?: boolean
}

export interface PlatformDescription {
  readonly limits: Limits
  /** It can show an emoji as a reaction. */
  readonly reacts: boolean
  /** The kind of file that it shows as a sticker. */
  readonly stickers: 'png' | 'webp'
  /** The token and the owner, as far as the config gives them. The page cannot change those. */
  configured(settings: PhoneSettings): { token?: string; owner?: string }
  /** From the config and the stored link. Undefined while the platform is not linked. */
  credentials(
    settings: PhoneSettings,
    link?: { account: string; token?: string; server?: string },
  ): Credentials | undefined
  connect(access: Omit<Credentials, 'account'>): Adapter
}

/** What came with a message besides its words. `voice` is a recording with no transcript. */
const ATTACHMENTS = ['picture', 'sticker', 'voice', 'video', 'file', 'other'] as const
export type Attachment = (typeof ATTACHMENTS)[number]

/** What is kept of a message until she has it. */
export const messageFields = {
  /** The platform's id for it, by which it is quoted and edited. */
  id: optional(verbatim),
  sentAt: optional(number()),
  /** The words, a caption, a transcript or a sticker's emoji. */
  text: verbatim,
  attachment: optional(oneOf(ATTACHMENTS)),
  /** What `download` needs for a picture or a recording. */
  media: optional(verbatim),
  /** The same for all the messages of an album. */
  album: optional(verbatim),
  /** It replaces the message with the same `id`. */
  isEdit: optional(flag),
  /** The words are this other person's. Empty if they have no name. */
  forwardedFrom: optional(verbatim),
  /** The message that it answers, as far as the platform tells. `part` is a selection: see wording.ts. */
  quote: optional(
    object({
      id: verbatim,
      text: verbatim,
      summary: optional(verbatim),
      hers: optional(flag),
      part: optional(object({ start: verbatim, end: verbatim, startIndex: integer(0), endIndex: integer(0) })),
    }),
  ),
}

/** A person's message in a one-to-one chat. */
export type Incoming = Infer<ReturnType<typeof object<typeof messageFields>>> & {
  /** The same each time the platform hands it over, and another for an edit. */
  readonly update: string
  readonly from: string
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
  readonly quotes?: { readonly id: string; readonly text: string }
  /** The id of the message that `text` is a reaction to, where the platform has that reaction. */
  readonly reactsTo?: string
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
  /** Gives the message's id, which is empty for a reaction. With none, the platform may have dropped it. */
  send(to: Recipient, message: Outgoing, signal: AbortSignal): Promise<string | undefined>
  /** Only from the platform's own hosts, and within a limit of size. */
  download(media: string, signal: AbortSignal): Promise<Buffer>
  /** Offers commands, each as its name and what it does. */
  setMenu?(commands: readonly (readonly [string, string])[], signal: AbortSignal): Promise<unknown>
  /** The indicator lapses after about five seconds. */
  typing(to: Recipient, on: boolean, signal: AbortSignal): Promise<void>
}

/**
 * - `unreachable`: no usable answer, so a send may or may not have arrived
 * - `throttled`: too many requests
 * - `expired`: the token is no good any more
 * - `contested`: another program takes this bot's messages
 * - `closed`: nothing may be sent until the user writes
 * - `refused`: either `closed` or `throttled`, and the platform does not say which
 * - `rejected`: this request was turned down
 */
export type Failure = 'unreachable' | 'throttled' | 'expired' | 'contested' | 'closed' | 'refused' | 'rejected'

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

/** For a picture or a reaction that a platform will not take. Its text goes instead. */
export function unlessRejected(error: unknown): undefined {
  if (!(error instanceof PlatformError) || error.failure !== 'rejected') throw error
}
