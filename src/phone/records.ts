/** What the channel keeps across a restart. It is one file, so that a cursor never moves without its messages. */
import { flag, type Infer, integer, list, number, object, oneOf, optional, orElse, verbatim } from '../base/shape.js'
import { ATTACHMENTS } from './platforms/adapter.js'
import { PLATFORM_NAMES, type Platform } from './platforms/index.js'

const UNLIMITED = Number.MAX_SAFE_INTEGER
/** Drops the fields that it does not know, so a file from a later release still opens. */
const openObject: typeof object = (fields) => object(fields, { open: true })

const receivedShape = openObject({
  /** Its id in the chat. */
  key: verbatim,
  platform: oneOf(PLATFORM_NAMES),
  text: verbatim,
  attachment: optional(oneOf(ATTACHMENTS)),
})

const queuedShape = openObject({
  id: verbatim,
  text: verbatim,
  at: number(),
  /** Sent in place of `text`, if the character has it and the platform takes it. */
  picture: optional(object({ album: oneOf(['stickers', 'photos']), name: verbatim })),
  /** The help line or a reminder. */
  urgent: orElse(flag, false),
  /** It follows another bubble of the same reply, and takes time to type. */
  follows: orElse(flag, false),
  /** It may have reached the platform, so it is tried again exactly as it is. */
  tried: orElse(flag, false),
  rejections: orElse(integer(0), 0),
})

const pairingShape = openObject({ code: verbatim, until: number(), guesses: orElse(integer(0), 0) })

export const linkShape = openObject({
  /** The bot's id. */
  account: verbatim,
  /** Missing when the config gives it. */
  token: optional(verbatim),
  /** The bot's user name on Telegram. */
  name: optional(verbatim),
  /** The server that WeChat named at login. */
  server: optional(verbatim),
  owner: optional(verbatim),
  pairing: optional(pairingShape),
  cursor: orElse(verbatim, ''),
  /** The ids of the owner's last messages. */
  seen: orElse(list(verbatim), []),
  /** When the owner last wrote, and the platform's token for answering that. */
  wroteAt: optional(number()),
  context: optional(verbatim),
  /** Sends since then. */
  sends: orElse(integer(0), 0),
  /** The platform takes nothing more until the owner writes. */
  closed: orElse(flag, false),
  outbox: orElse(list(queuedShape, UNLIMITED), []),
})

const linkFields = Object.fromEntries(PLATFORM_NAMES.map((platform) => [platform, optional(linkShape)]))

export const recordsShape = openObject({
  links: orElse(openObject(linkFields), {}),
  /** Taken from a platform, and not yet both in the chat's log and heard by her. */
  inbox: orElse(list(receivedShape, UNLIMITED), []),
  chat: optional(verbatim),
  /** The last event of the chat's log that has been dealt with. Missing while no phone follows the chat. */
  readTo: optional(integer()),
  /** The platform on which the owner last wrote, and whether they have since written to the chat in DSH itself. */
  platform: optional(oneOf(PLATFORM_NAMES)),
  inDsh: orElse(flag, false),
})

export type Received = Infer<typeof receivedShape>
export type Queued = Infer<typeof queuedShape>
export type Pairing = Infer<typeof pairingShape>
export type Link = Infer<typeof linkShape>
export type Records = Infer<typeof recordsShape>

export const withLink = (records: Records, platform: Platform, link: Link | undefined): Records => ({
  ...records,
  links: { ...records.links, [platform]: link },
})

/** Changes nothing if the platform is not linked. */
export function changeLink(records: Records, platform: Platform, change: (link: Link) => Link): Records {
  const link = records.links[platform]
  const changed = link && change(link)
  return changed === link ? records : withLink(records, platform, changed)
}
