/** What the channel keeps across a restart. It is one file, so that a cursor never moves without its messages. */
import { flag, type Infer, integer, list, number, object, oneOf, optional, orElse, verbatim } from '../base/shape.js'
import { withoutSecretsInTalk } from '../text/secrets.js'
import { messageFields } from './platforms/adapter.js'
import { PLATFORM_NAMES, type Platform } from './platforms/index.js'

const UNLIMITED = Number.MAX_SAFE_INTEGER
/** Drops the fields that it does not know, so a file from a later release still opens. */
const openObject: typeof object = (fields) => object(fields, { open: true })

/** The messages of both sides that can be quoted or edited by id. */
const MOST_KNOWN = 500

const receivedShape = openObject({
  /** A message that comes again under the same key is not heard twice. */
  key: verbatim,
  platform: oneOf(PLATFORM_NAMES),
  cameAt: optional(number()),
  ...messageFields,
})

/** A message by the platform's id for it. Its words are those of the journal's `line`, so that they can be forgotten. */
const knownShape = openObject({
  id: verbatim,
  line: optional(number()),
  bubble: optional(integer(0)),
  hash: optional(number()),
})

const queuedShape = openObject({
  id: verbatim,
  text: verbatim,
  at: number(),
  /** Sent in place of `text`, if the character has it and the platform takes it. */
  picture: optional(object({ album: oneOf(['stickers', 'photos']), name: verbatim })),
  source: optional(object({ line: number(), bubble: optional(integer(0)) })),
  /** The owner's message that it answers, or that it is a reaction to. */
  quotes: optional(object({ id: verbatim, text: verbatim })),
  reactsTo: optional(verbatim),
  /** The help line or a reminder, and whether the computer shows it too. */
  urgent: orElse(flag, false),
  isOnDesk: optional(flag),
  /** It has gone to the other platform as well, or came from there. */
  isPassedOn: optional(flag),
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
  /** It has refused so many sends in a row, probably as too fast, and is left alone until `retryAt`. */
  refusals: optional(integer(0)),
  retryAt: optional(number()),
  /** The user has been told of it. `unconfirmed`: the last send was accepted without an id, and may have been dropped. */
  problem: optional(oneOf(['expired', 'unconfirmed'])),
  outbox: orElse(list(queuedShape, UNLIMITED), []),
  known: orElse(list(knownShape, UNLIMITED), []),
})

const linkFields = Object.fromEntries(PLATFORM_NAMES.map((platform) => [platform, optional(linkShape)]))

export const recordsShape = openObject({
  links: orElse(openObject(linkFields), {}),
  /** Taken from a platform, and not yet saved by her. */
  inbox: orElse(list(receivedShape, UNLIMITED), []),
  /** The conversation. Without one, a new one begins. */
  chat: optional(verbatim),
  /** An account has been unlinked, so the next to be linked does not find the conversation going on. */
  endsAtNextLink: optional(flag),
  /** The character in the conversation, and the first line that may be of it. */
  partner: optional(openObject({ role: verbatim, from: number() })),
  /** The journal's last line of hers that has entered the outbox. */
  sentTo: optional(number()),
  /** The platform on which the owner last wrote. */
  platform: optional(oneOf(PLATFORM_NAMES)),
  /** Where the latest pictures can be downloaded, by their message's key. */
  pictures: orElse(
    list(openObject({ key: verbatim, platform: oneOf(PLATFORM_NAMES), media: verbatim, at: number() })),
    [],
  ),
  /** Work that has no answer yet. After a failure it waits for the user to ask again. */
  tasks: orElse(list(openObject({ text: verbatim, pictures: optional(list(verbatim)) }), UNLIMITED), []),
  taskFailed: optional(flag),
  /** The keys of the firings that the phone has been sent. */
  rung: orElse(list(verbatim), []),
  /** For DSH to show on the computer. */
  desk: orElse(list(openObject({ text: verbatim, at: number() })), []),
})

export type Received = Infer<typeof receivedShape>
export type Known = Infer<typeof knownShape>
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

export const withKnown = (link: Link, message: Known): Link => ({
  ...link,
  known: [...link.known.filter(({ id }) => id !== message.id), message].slice(-MOST_KNOWN),
})

/** What may be written to disk of the owner's words. `lastWords`: the talk that they follow. */
export function withoutPasswords(records: Records, lastWords: string): Records {
  const before = [lastWords, ...[...records.tasks, ...records.inbox].map(({ text }) => text)].join('\n')
  const blanked = (text: string): string => withoutSecretsInTalk(before, text)
  const inbox = records.inbox.map(({ text, quote, ...message }) => ({
    ...message,
    text: blanked(text),
    quote: quote && { ...quote, text: blanked(quote.text), summary: quote.summary && blanked(quote.summary) },
  }))
  return { ...records, inbox, tasks: records.tasks.map((task) => ({ ...task, text: blanked(task.text) })) }
}

/** Ends the conversation, so that a new one begins. */
export const withoutChat = (records: Records): Records => ({
  ...records,
  chat: undefined,
  endsAtNextLink: undefined,
  pictures: [],
  tasks: [],
  taskFailed: undefined,
})

export const changeLinks = (records: Records, change: (link: Link) => Link): Records =>
  PLATFORM_NAMES.reduce((next, platform) => changeLink(next, platform, change), records)

/** Reminders outlast an erase, and so does a message that she has yet to get. */
export const erased = (records: Records): Records =>
  changeLinks({ ...withoutChat(records), partner: undefined, sentTo: undefined }, (link) => ({
    ...link,
    known: [],
    outbox: link.outbox.filter(({ urgent }) => urgent),
  }))

export const hasOwner = ({ links }: Records): boolean => Object.values(links).some((link) => link?.owner)
