/** Applies the chat's events to the records: her words go into the outbox, and logged messages leave the inbox. */
import { isFromPhone } from '../phone/inbox.js'
import { type Draft, enqueue } from '../phone/outbox.js'
import type { Platform } from '../phone/platforms/index.js'
import { changeLink, type Records } from '../phone/records.js'

/** `seq` is its place in the chat's log. A notice has none. */
export type ChatEvent =
  | { readonly type: 'message'; readonly seq: number; readonly key: string }
  | { readonly type: 'words'; readonly seq?: number; readonly drafts: readonly Draft[]; readonly urgent: boolean }

export const postToPhone = (
  records: Records,
  to: Platform,
  drafts: readonly Draft[],
  urgent: boolean,
  now: number,
): Records => changeLink(records, to, (link) => (link.owner ? enqueue(link, drafts, urgent, now) : link))

export const removeFromInbox = (records: Records, key: string): Records => ({
  ...records,
  inbox: records.inbox.filter((message) => message.key !== key),
})

/** She answers, and texts first, where the user last wrote. The help line and reminders reach the phone regardless. */
export function relay(records: Records, event: ChatEvent, now: number): Records {
  const { seq } = event
  if (seq !== undefined && seq <= (records.readTo ?? -1)) return records
  const read = { ...records, readTo: seq ?? records.readTo }
  if (event.type === 'message') return { ...removeFromInbox(read, event.key), inDsh: !isFromPhone(event.key) }
  const { drafts, urgent } = event
  return read.platform && (urgent || !read.inDsh) ? postToPhone(read, read.platform, drafts, urgent, now) : read
}
