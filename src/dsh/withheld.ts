/** Keeps what the provider has refused out of the host's requests. The host's log, and so the page, stays whole. */
import type { Phrase } from '../language/phrase.js'
import { passageKeys, withoutPassages } from '../text/passages.js'
import { type Block, type HostMessage, type ModelRequest, textOf } from './host.js'
import type { Runtime } from './runtime.js'
import { isOurs } from './versions.js'

/** For the model. */
const STAND_IN: Phrase = {
  zh: '（这条被模型服务拒收，你看不到内容。别假装看过。）',
  en: '(The provider refused this, so you cannot see it. Do not pretend that you have.)',
}

/** Characters. A longer answer goes whole: finding each refused line of it would take too many probes. */
const SHORT_REPLY = 100

const isFrame = (message: HostMessage): boolean => message.role === 'system' || isOurs(message)

/** The prompt, the cues and her short replies lose only a passage, which may recur, as a daily reminder's subject does. */
const hasPassages = (message: HostMessage): boolean =>
  isFrame(message) || (message.role === 'assistant' && textOf(message).length <= SHORT_REPLY)

/** A message that is no prompt or cue can also go whole, by its id. */
const keysOf = (message: HostMessage): string[] => [
  ...(isFrame(message) ? [] : [message.id]),
  ...(hasPassages(message) ? passageKeys(textOf(message)) : []),
]

export const holdsAny = (message: HostMessage, keys: readonly string[]): boolean =>
  keysOf(message).some((key) => keys.includes(key))

/** The keys of all that could be withheld, with the newest message last. */
export function piecesOf({ system = '', messages }: ModelRequest): string[] {
  const ordered = [...messages.filter(isFrame), ...messages.filter((message) => !isFrame(message))]
  return [...passageKeys(system), ...ordered.flatMap(keysOf)]
}

/** A tool's call and its result keep their frames, as an API refuses one without the other. */
function emptied(block: Block, standIn: string): Block {
  if (block.type === 'tool-call') return { ...block, arguments: '{}' }
  if (block.content) return { ...block, content: [{ type: 'text', text: standIn }] }
  return { type: block.type === 'reasoning' ? block.type : 'text', text: standIn }
}

function filtered(message: HostMessage, keys: ReadonlySet<string>, standIn: string): HostMessage {
  const content = message.content.map((block) => {
    if (keys.has(message.id)) return emptied(block, standIn)
    const text = block.text && hasPassages(message) ? withoutPassages(block.text, keys) : block.text
    return text === block.text ? block : { ...block, text }
  })
  if (content.every((block, at) => block === message.content[at])) return message
  // The provider's replay data describes the message as it was.
  return { ...message, content, source: { ...message.source, replayState: undefined } }
}

/** Gives the request itself if it holds nothing that is withheld. `more` adds to the keys in her state. */
export function withoutWithheld(runtime: Runtime, request: ModelRequest, more: Iterable<string> = []): ModelRequest {
  const { state, persona } = runtime.home.companion
  const keys = new Set([...state.withheld, ...more])
  if (keys.size === 0) return request
  const system = request.system && withoutPassages(request.system, keys)
  const messages = request.messages.map((message) => filtered(message, keys, STAND_IN[persona.language]))
  const isSame = system === request.system && messages.every((message, at) => message === request.messages[at])
  return isSame ? request : { ...request, system, messages }
}
