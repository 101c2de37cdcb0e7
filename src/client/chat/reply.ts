/** Writes to her from outside a chat, as when the user answers a post of hers on the settings page. */
import { call, host } from '../call.js'
import { safely } from '../guarded.js'
import { openChat } from '../host.js'

/** Sends the text as the user's message in her latest chat, and opens that. Rejects with a message for the user. */
export async function replyInChat(text: string): Promise<void> {
  const { chat } = await call('chat.post', { text, zone: Intl.DateTimeFormat().resolvedOptions().timeZone })
  safely(() => openChat(host, chat))
}
