/** Sorts what a poll has brought: the owner's messages go into the inbox once each, and all else is dropped unread. */
import { tryPairingCode } from './pairing.js'
import type { Batch } from './platforms/adapter.js'
import type { Platform } from './platforms/index.js'
import { type Received, type Records, withLink } from './records.js'

const IDS_KEPT = 200
/** What Telegram sends for the user when they open the bot. It is answered by the channel, with a few words of help. */
export const START = '/start'
/** The same, perhaps with the pairing code of the link that opened the bot. */
const OPENS_BOT = /^\/start(?: [\w-]+)?$/

export function admit(records: Records, platform: Platform, { cursor, messages }: Batch, now: number): Records {
  let link = records.links[platform]
  if (!link) return records
  const received: Received[] = []
  for (const { update, from, context: given, ...message } of messages) {
    const isPairing: boolean = link.owner === undefined
    if (isPairing) link = tryPairingCode(link, from, message.text, now)
    if (from !== link.owner || link.seen.includes(update)) continue
    const fields = isPairing || OPENS_BOT.test(message.text) ? { text: START } : message
    received.push({ ...fields, key: `phone.${platform}.${link.account}.${update}`, platform, cameAt: now })
    const context: string | undefined = given ?? link.context
    const reopened = { wroteAt: now, sends: 0, closed: false, refusals: undefined, retryAt: undefined }
    link = { ...link, seen: [...link.seen, update].slice(-IDS_KEPT), context, ...reopened }
  }
  const moved = withLink(records, platform, { ...link, cursor })
  return received.length > 0 ? { ...moved, inbox: [...records.inbox, ...received], platform } : moved
}
