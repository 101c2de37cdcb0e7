/** A reminder that is asked for, or confirmed, in a message of work. Those words alone are kept and read. */
import { MINUTE } from '../../base/time.js'
import { readMessage } from '../../text/read/index.js'
import { reminderIn } from '../../text/read/work-reminder.js'
import { saysDone } from '../../text/requests/index.js'
import type { Message } from '../events.js'
import { recordLine } from '../memory/record.js'
import { queueForReading } from '../reading/index.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { chatOf } from '../turn/chats.js'
import type { Module } from '../turn/module.js'
import { unconfirmed } from './items.js'

/** "Done" is said of the work, unless that had rested this long when the reminder came. */
const WORK_RESTS = 30 * MINUTE

/** If the message has such words, it is given back with the signal `aside`. */
export function takeReminderFromWork(
  modules: readonly Module[],
  state: State,
  message: Message,
  scene: Scene,
): Edited<Message> {
  const { agenda, chats } = state
  const { chat, reading } = message
  const { workedAt = 0 } = chatOf(chats, chat)
  const confirms =
    saysDone(reading.own) &&
    agenda.items.some((item) => (unconfirmed(agenda, item, scene)?.sentAt ?? 0) > workedAt + WORK_RESTS)
  const text = reading.signals.includes('forgery') ? '' : confirms ? reading.own : reminderIn(reading.own)
  if (!text) return { state, result: message }
  const memory = recordLine(state.memory, { who: 'user', chat, text, sentAt: message.sentAt }, scene)
  const aside = { ...message, text, reading: readMessage(text), pictures: undefined }
  return {
    state: queueForReading(modules, { ...state, memory }, aside, memory.journal.tail.at(-1), scene),
    result: { ...message, reading: { ...reading, signals: [...reading.signals, 'aside'] } },
  }
}
