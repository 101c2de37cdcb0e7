/** Has the model read the user's new messages (the call's purpose is `glance`), outside the store's lock. */

import { SECOND } from '../base/time.js'
import type { Glanced, ReadingPrompt } from '../engine/index.js'
import {
  beginReading,
  chatOf,
  inCare,
  parseReading,
  pendingQuery,
  raiseAlarm,
  readAheadPrompt,
  readingAllowedAt,
  withResults,
} from '../engine/index.js'
import { WORDS } from '../language/index.js'
import type { Picture } from '../persona/pictures.js'
import { readMessage } from '../text/read/index.js'
import { withoutSecrets } from '../text/secrets.js'
import { loadPictures, type PictureSource } from './pictures.js'
import { type SideCall, wasRefused } from './side-calls.js'
import type { Writer } from './writer.js'

/** Room for about ten requests, and for each picture's description. Most answers are a few tokens. */
const MOST_TOKENS = { text: 600, picture: 200 }
/** Pictures take a while to send. */
const LIMIT_WITH_PICTURES = 20 * SECOND

const callOf = ({ system, content }: ReadingPrompt, chat: string): SideCall => ({
  purpose: 'glance',
  system,
  messages: [{ role: 'user', content }],
  maxTokens: MOST_TOKENS.text,
  chat,
})

function withPictures(her: Writer, prompt: ReadingPrompt, chat: string, loaded: Map<string, Picture>): SideCall {
  if (loaded.size === 0) return callOf(prompt, chat)
  const lines = [...loaded.keys()].map((name) => prompt.pictures.findLast((each) => each.name === name)?.line ?? 0)
  const content = `${prompt.content}\n${WORDS[her.persona.language].reading.pictures(lines)}`
  return {
    ...callOf(prompt, chat),
    messages: [{ role: 'user', content, pictures: [...loaded.values()] }],
    maxTokens: MOST_TOKENS.text + MOST_TOKENS.picture * loaded.size,
    timeLimit: LIMIT_WITH_PICTURES,
  }
}

async function lookUp(her: Writer, chat: string): Promise<void> {
  const query = pendingQuery(her.state, chat)
  if (query === undefined) return
  const results = await her.calls.search(query)
  if (!her.calls.closed) await her.amend((state) => withResults(state, chat, query, results))
}

export function needsGlance(her: Writer, chat: string): boolean {
  const scene = her.scene()
  return (readingAllowedAt(her.state.care, chatOf(her.state.chats, chat), scene) ?? Infinity) <= scene.at
}

/** Also makes the web search that it asks for. Gives nothing if the chat needs no reading. Callers must not run two for one chat at once. */
export async function glance(her: Writer, chat: string, source?: PictureSource): Promise<Glanced | undefined> {
  if (!needsGlance(her, chat)) return undefined
  const [withHistory, newLinesOnly] = await her.change((state, scene) => beginReading(state, chat, scene))
  if (!withHistory || !newLinesOnly) return undefined
  const names = withHistory.pictures.map(({ name }) => name)
  const loaded = await loadPictures(names, source)
  const first = await her.calls.ask(withPictures(her, withHistory, chat, loaded))
  const asked = wasRefused(first) ? newLinesOnly : withHistory
  const answer = asked === withHistory ? first : await her.calls.ask(withPictures(her, asked, chat, loaded))
  // After a restart the reading is made again.
  if (her.calls.closed) return undefined
  // The provider objects to something older, which it would refuse in every reading.
  if (asked === newLinesOnly && answer.text !== undefined) void her.calls.withholdRefused(callOf(withHistory, chat))
  const pictures = answer.blind ? [] : [...loaded.keys()]
  const read = await her.dispatch({
    type: 'read',
    glance: asked,
    text: answer.text,
    refused: wasRefused(answer),
    pictures,
  })
  await lookUp(her, chat)
  return read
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
