/** Tells work from chat. People code in the same profile, and nothing of her may get in the way of that. */
import type { Signal } from '../../../text/signals.js'
import type { Chat } from '../../turn/records.js'

/** Whether the chat is work once this message is in it. */
export function isWork(chat: Chat, signals: readonly Signal[]): boolean {
  const has = (signal: Signal): boolean => signals.includes(signal)
  if (has('task')) return true
  // A task that has not been taken up yet must not be lost to the small talk after it.
  if (chat.owed?.work && !chat.owed.draft && !has('anchor')) return true
  if (has('anchor') || has('status') || has('distress')) return false
  if (has('continue') && chat.worked) return true
  return chat.work && !has('personal')
}
