/** English for refusals of a direct change. */
import type { Words } from '../zh/index.js'

export const edits: Words['edits'] = {
  tooManyChats: (most) => `${most} chats are already waiting for a reply, which is the limit`,
}
