/** Keeps what the provider has refused out of the host's requests. The host's log, and so the page, stays whole. */
import type { Phrase } from '../base/language.js'
import { passageKeys, withoutPassages } from '../text/passages.js'
import type { Block, HostMessage, ModelRequest } from './host.js'
import type { Runtime } from './runtime.js'
import { isOurs } from './versions.js'

/** For the model. */
const STAND_IN: Phrase = {
  zh: '（这条被模型服务拒收，你看不到内容。别假装看过。）',
  en: '(The provider refused this, so you cannot see it. Do not pretend that you have.)',
}

/** A prompt or a cue loses only the passages that were refused. Any other message goes whole, by its id. */
const isByPassage = (message: HostMessage): boolean => message.role === 'system' || isOurs(message)

/** The keys of all that could be withheld, with the newest message last. */
export function piecesOf({ system = '', messages }: ModelRequest): string[] {
  const texts = messages.filter(isByPassage).flatMap(({ content }) => content.map(({ text = '' }) => text))
  const whole = messages.filter((message) => !isByPassage(message))
  return [...[system, ...texts].flatMap(passageKeys), ...whole.map(({ id }) => id)]
}

/** A tool's call and its result keep their frames, as an API refuses one without the other. */
function emptied(block: Block, standIn: string): Block {
  if (block.type === 'tool-call') return { ...block, arguments: '{}' }
  if (block.content) return { ...block, content: [{ type: 'text', text: standIn }] }
  return { type: block.type === 'reasoning' ? block.type : 'text', text: standIn }
}

function filtered(message: HostMessage, keys: ReadonlySet<string>, standIn: string): HostMessage {
  if (isByPassage(message)) {
    const content = message.content.map((block) => {
      const text = block.text && withoutPassages(block.text, keys)
      return text === block.text ? block : { ...block, text }
    })
    return content.some((block, at) => block !== message.content[at]) ? { ...message, content } : message
  }
  if (!keys.has(message.id)) return message
  const content = message.content.map((block) => emptied(block, standIn))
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
