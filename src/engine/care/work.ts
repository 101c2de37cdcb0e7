/** Tells work from chat. People code in the same profile, and one question must not turn a friend into a help desk. */
import { DAY, elapsed, HOUR } from '../../base/time.js'
import type { Reading, Signal } from '../../text/signals.js'
import type { Scene } from '../scene.js'

/** How long a question stays the subject: for any follow-up, and for 继续 after talk has come between. */
const IN_HAND = { followUp: 2 * HOUR, continue: DAY }
const NEVER_WORK: readonly Signal[] = ['anchor', 'status', 'distress']
/** What goes on with the answer to a question, unless it is plainly talk. */
const FOLLOWS: readonly Signal[] = ['follow-up', 'ack', 'thanks', 'nudge', 'fragment']

/** What a chat has shown so far. */
export interface Evidence {
  /** Its last message was work. */
  readonly work: boolean
  readonly worked: boolean
  /** Host tools have run in it. */
  readonly tools?: boolean
  /** When it was last work. Older states do not say, and are taken to have used tools. */
  readonly workedAt?: number
  /** A task in it has not been taken up yet. */
  readonly taskWaits: boolean
}

/** Whether the chat is work once this message is in it. */
export function isWork(chat: Evidence, reading: Reading, scene: Scene): boolean {
  const has = (signal: Signal): boolean => reading.signals.includes(signal)
  // A task that waits must not be lost to the small talk after it.
  if (has('task') || (chat.taskWaits && !has('anchor'))) return true
  if (NEVER_WORK.some(has) || has('personal') || !chat.worked) return false
  if (chat.tools || chat.workedAt === undefined) return chat.work || has('continue')
  const since = elapsed(chat.workedAt, scene.at)
  if (has('continue')) return chat.work || since < IN_HAND.continue
  return chat.work && since < IN_HAND.followUp && FOLLOWS.some(has)
}
