/** Sorts what a poll has brought: the owner's messages go into the inbox once each, and all else is dropped unread. */
import { tryPairingCode } from './pairing.js'
import type { Batch, Incoming } from './platforms/adapter.js'
import type { Platform } from './platforms/index.js'
import { type Link, type Received, type Records, withLink } from './records.js'

const IDS_KEPT = 200
/** What Telegram sends for the user when they open the bot. It is answered by the channel, with a few words of help. */
export const START = '/start'
/** The same, perhaps with the pairing code of the link that opened the bot. */
const OPENS_BOT = /^\/start(?: [\w-]+)?$/

const showsPicture = ({ attachment }: Incoming): boolean => attachment === 'picture' || attachment === 'sticker'

/** A key that ends in `.picture` tells the host that the message had a picture which she cannot see. */
const keyOf = (platform: Platform, { account }: Link, message: Incoming): string =>
  `phone.${platform}.${account}.${message.id}${showsPicture(message) ? '.picture' : ''}`

export const isFromPhone = (key: string): boolean => key.startsWith('phone.')

export function admit(records: Records, platform: Platform, { cursor, messages }: Batch, now: number): Records {
  let link = records.links[platform]
  if (!link) return records
  const received: Received[] = []
  for (const message of messages) {
    const { id, from, attachment } = message
    const isPairing: boolean = link.owner === undefined
    if (isPairing) link = tryPairingCode(link, from, message.text, now)
    if (from !== link.owner || link.seen.includes(id)) continue
    const text = isPairing || OPENS_BOT.test(message.text) ? START : message.text
    received.push({ key: keyOf(platform, link, message), platform, text, attachment })
    const context: string | undefined = message.context ?? link.context
    link = { ...link, seen: [...link.seen, id].slice(-IDS_KEPT), context, wroteAt: now, sends: 0, closed: false }
  }
  const moved = withLink(records, platform, { ...link, cursor })
  return received.length > 0 ? { ...moved, inbox: [...records.inbox, ...received], platform, inDsh: false } : moved
}
