/** Other plugins bridge a chat to a messenger, and pass on only a turn's text. There the app's words go in that text. */
import { isCommandText } from '../../companion/commands/spelling.js'
import { type Agent, type HostMessage, isHuman, type ModelRequest, textOf } from '../host.js'
import type { Runtime } from '../runtime.js'
import { isOurs } from '../versions.js'
import type { LiveChat } from './live-chat.js'

/** Opens each paragraph that is the app's and not hers. */
const MARK = 'ⓘ '
/** The notice that she is an AI goes before her words, and all else after them. In every language it opens so. */
const AI_NOTICE = 'AI '
const APP_WORDS = new RegExp(`^${MARK}${AI_NOTICE}[^\\n]*\\n\\n(?!${MARK})|(?:^|\\n\\n)${MARK}.*$`, 'gs')
/** The host's page sends each message under a bare UUID. Bridges add a prefix, or send no id. */
const PAGE_ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

/** The id is checked too, since a chat may lie open on the computer while its user writes from elsewhere. */
export const cameByBridge = (runtime: Runtime, { session }: Agent, { source }: HostMessage): boolean =>
  !runtime.headless && !(runtime.audience.isShowing(session.id) && PAGE_ID.test(source.rpcId ?? ''))

/** Whether the person may be reading through a bridge: their message came by one, or our page shows nothing. */
export const mayBeBridged = (runtime: Runtime, { id, turn }: LiveChat): boolean =>
  turn.bridged || !(runtime.headless || runtime.audience.isShowing(id))

export const isAiNotice = (text: string): boolean => text.startsWith(AI_NOTICE)

export function withAppWords(text: string, words: readonly string[]): string {
  const first = words.find(isAiNotice)
  const rest = words.filter((paragraph) => paragraph !== first)
  return [first && MARK + first, text, ...rest.map((paragraph) => MARK + paragraph)].filter(Boolean).join('\n\n')
}

function withoutAppWords(message: HostMessage): HostMessage[] {
  if (isHuman(message)) return isCommandText(textOf(message)) ? [] : [message]
  if (message.role !== 'assistant' || textOf(message).search(APP_WORDS) < 0) return [message]
  const content = message.content
    .map((block) => (block.type === 'text' ? { ...block, text: block.text?.replace(APP_WORDS, '') } : block))
    .filter(({ type, text }) => type !== 'text' || text)
  const { kind, provider, model } = message.source
  // The provider's replay data is dropped, as it describes the text as it was.
  return content.length > 0 ? [{ ...message, content, source: { kind, provider, model } }] : []
}

/** Without typed commands, words of the app's that she might copy, and the repeated cues of failed attempts. */
export function withCleanHistory(request: ModelRequest): ModelRequest {
  const messages = request.messages.flatMap(withoutAppWords).filter((message, at, all) => {
    const before = all[at - 1]
    return !(before && isOurs(before) && isOurs(message) && textOf(before) === textOf(message))
  })
  return { ...request, messages }
}
