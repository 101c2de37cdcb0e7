/** Her messages in chats that no tab has had in view since. The host counts them, so that all tabs agree. */
import { SECOND } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import { isPhoneChat } from '../phone-chat-id.js'
import type { Runtime } from '../runtime.js'
import { notebookOf } from './notebook.js'

const CHATS_KEPT = 20
const PREVIEW_LENGTH = 60
/** By then a reminder has found its chat or another, on any host that lets the plugin open one. */
const STRANDED_AFTER = 15 * SECOND

export interface Unread {
  readonly chat: string
  /** In bubbles. */
  readonly count: number
  /** The start of the last one. Empty after a restart: a copy on disk would outlive forgetting. */
  readonly text: string
  readonly at: number
}

const previews = new WeakMap<object, string>()

/** Reminders that are due and have no open chat to come in. Pressing the mark opens theirs. */
function stranded(runtime: Runtime): Unread[] {
  const { companion } = runtime.home
  return companion.owed().flatMap(({ id, chat, dueAt: at }) => {
    const line = Date.now() - at >= STRANDED_AFTER && !runtime.agentOf(chat) && companion.plainLine(id)
    return line ? [{ chat, count: 1, text: clip(line.replaceAll('\n', ' '), PREVIEW_LENGTH), at }] : []
  })
}

/** Oldest first. An archived chat cannot be opened, so only a stranded reminder marks it. */
export async function unreadOf(runtime: Runtime): Promise<Unread[]> {
  const { unread } = await notebookOf(runtime).latest()
  const marks = unread.filter(({ chat }) => !runtime.isArchived(chat))
  return [...marks.map((mark) => ({ ...mark, text: previews.get(mark) ?? '' })), ...stranded(runtime)]
}

/** With `at`, only the mark of that time is cleared: it stays if she has written again since. */
export const markRead = (runtime: Runtime, chat: string, at?: number): Promise<void> =>
  notebookOf(runtime).change(({ unread }) => ({
    unread: unread.filter((mark) => !(mark.chat === chat && (at === undefined || mark.at === at))),
  }))

export function countUnread(runtime: Runtime): void {
  const notebook = notebookOf(runtime)
  runtime.onSaid.add((chat, bubbles) => {
    const last = bubbles.at(-1)
    if (last === undefined || runtime.headless || isPhoneChat(chat)) return
    void notebook.change(({ unread }) => {
      const count = bubbles.length + (unread.find((mark) => mark.chat === chat)?.count ?? 0)
      const newest = { chat, count, at: Date.now() }
      previews.set(newest, clip(last, PREVIEW_LENGTH))
      return { unread: [...unread.filter((mark) => mark.chat !== chat), newest].slice(-CHATS_KEPT) }
    })
  })
}
