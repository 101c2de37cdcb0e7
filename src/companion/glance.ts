/** Has the model read the user's new messages (the call's purpose is `glance`), outside the store's lock. */
import type { Glanced, ReadingPrompt } from '../engine/index.js'
import {
  beginReading,
  chatOf,
  inCare,
  parseReading,
  raiseAlarm,
  readAheadPrompt,
  readingAllowedAt,
} from '../engine/index.js'
import { readMessage } from '../text/read/index.js'
import { withoutSecrets } from '../text/secrets.js'
import { type SideCall, wasRefused } from './side-calls.js'
import type { Writer } from './writer.js'

/** Room for about ten requests. Most answers are a few tokens. */
const MOST_TOKENS = 600

const callOf = ({ system, content }: ReadingPrompt, chat: string): SideCall => ({
  purpose: 'glance',
  system,
  messages: [{ role: 'user', content }],
  maxTokens: MOST_TOKENS,
  chat,
})

export function needsGlance(her: Writer, chat: string): boolean {
  const scene = her.scene()
  return (readingAllowedAt(her.state.care, chatOf(her.state.chats, chat), scene) ?? Infinity) <= scene.at
}

/** Gives nothing if the chat needs no reading. Callers must not run two for one chat at once. */
export async function glance(her: Writer, chat: string): Promise<Glanced | undefined> {
  if (!needsGlance(her, chat)) return undefined
  const [withHistory, newLinesOnly] = await her.change((state, scene) => beginReading(state, chat, scene))
  if (!withHistory || !newLinesOnly) return undefined
  const first = await her.calls.ask(callOf(withHistory, chat))
  const asked = wasRefused(first) ? newLinesOnly : withHistory
  const answer = asked === withHistory ? first : await her.calls.ask(callOf(asked, chat))
  // After a restart the reading is made again.
  if (her.calls.closed) return undefined
  // The provider objects to something older, which it would refuse in every reading.
  if (asked === newLinesOnly && answer.text !== undefined) void her.calls.withholdRefused(callOf(withHistory, chat))
  return her.dispatch({ type: 'read', glance: asked, text: answer.text, refused: wasRefused(answer) })
}

/** Whether a message that she cannot be given yet is a cry for help. Care begins at once, unless a rule only guesses so. */
export async function seesDanger(her: Writer, text: string, chat: string): Promise<boolean> {
  const reading = readMessage(withoutSecrets(text))
  const byRule = reading.signals.includes('distress')
  const question = byRule || inCare(her.state.care, her.scene()) ? undefined : readAheadPrompt(reading, her.scene())
  const answer = question && (await her.calls.ask(callOf(question, chat)))
  const byModel = answer !== undefined && parseReading(answer.text ?? '')?.urgency === 'danger'
  // The help line must not wait for the disk. If this save fails, care begins when she is given the message.
  if (byModel || reading.isSure) her.change(raiseAlarm).catch(() => {})
  return byRule || byModel
}
