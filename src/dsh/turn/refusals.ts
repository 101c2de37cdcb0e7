/** Finds what the provider refuses in a chat, and keeps it out of later requests. The host's log stays whole. */
import { MINUTE } from '../../base/time.js'
import { causeOfFailure, type Failure } from '../../companion/causes.js'
import { findRefusedPieces, PROBE_TOKENS, refusedBy, withheldFrom } from '../../companion/refused.js'
import { passageKeys, withoutPassages } from '../../text/passages.js'
import { quote } from '../../text/quote.js'
import { splitRendered } from '../../text/tidy/render.js'
import { failureIn } from '../chunks.js'
import { warn } from '../faults.js'
import { type Block, type HostMessage, isHuman, type ModelRequest, textOf } from '../host.js'
import { type Limits, PURPOSE_PREFIX, wholeAnswer } from '../model.js'
import type { Runtime } from '../runtime.js'
import { isOurs } from '../versions.js'
import { withCleanHistory } from './bridge.js'
import type { LiveChat } from './live-chat.js'

/** For one answer. A provider that goes on refusing after that is a failure like any other. */
export const MOST_SEARCHES = 3
/** Characters of a refused message that the notice shows. */
const QUOTED = 12
/** Characters. A longer answer is withheld whole: finding each refused line of it would take too many probes. */
const SHORT_REPLY = 100

const isPromptOrCue = (message: HostMessage): boolean => message.role === 'system' || isOurs(message)

/** The prompt, the cues and her short replies lose only a passage, which may recur, as a daily reminder's subject does. */
const hasPassages = (message: HostMessage): boolean =>
  isPromptOrCue(message) || (message.role === 'assistant' && textOf(message).length <= SHORT_REPLY)

/** What could be withheld of a message: its passages, and, unless it is the prompt or a cue, all of it by its id. */
const keysOf = (message: HostMessage): string[] => [
  ...(isPromptOrCue(message) ? [] : [message.id]),
  ...(hasPassages(message) ? passageKeys(textOf(message)) : []),
]

/** A tool's call and its result stay as empty blocks, as an API refuses one without the other. */
function emptied(block: Block, text: string): Block {
  if (block.type === 'tool-call') return { ...block, arguments: '{}' }
  if (block.content) return { ...block, content: [{ type: 'text', text }] }
  return { type: block.type === 'reasoning' ? block.type : 'text', text }
}

/** Gives the request itself if it holds nothing that is withheld. `more` adds to the keys in her state. */
export function withoutWithheld(runtime: Runtime, request: ModelRequest, more: Iterable<string> = []): ModelRequest {
  const keys = new Set([...withheldFrom(request.provider, runtime.her.state.withheld), ...more])
  if (keys.size === 0) return request
  const system = request.system && withoutPassages(request.system, keys)
  const messages = request.messages.map((message) => {
    const content = message.content.map((block) => {
      if (keys.has(message.id)) return emptied(block, runtime.modelWords.withheld)
      const text = block.text && hasPassages(message) ? withoutPassages(block.text, keys) : block.text
      return text === block.text ? block : { ...block, text }
    })
    if (content.every((block, at) => block === message.content[at])) return message
    // The provider's replay data describes the message as it was.
    return { ...message, content, source: { ...message.source, replayState: undefined } }
  })
  const isSame = system === request.system && messages.every((message, at) => message === request.messages[at])
  return isSame ? request : { ...request, system, messages }
}

/**
 * Which of the unanswered messages to blame first, or nothing if it is too soon to search. A refused request is refused
 * every time. A refused answer may be chance, so there the suspects are the messages whose answer was refused twice.
 */
function suspectsAfter(chat: LiveChat, { code, status }: Failure, unanswered: string[]): string[] | undefined {
  // Some gateways refuse with a server error. An outage looks the same, so nothing is blamed without being tried.
  if (code === 'SERVER') return []
  if (status || code === 'INVALID_REQUEST') return unanswered
  const twice = unanswered.filter((id) => chat.refusedBefore.includes(id))
  chat.refusedBefore = unanswered
  return twice.length > 0 ? twice : undefined
}

/** The request without what was refused. It is not answerable if all that awaited an answer has been withheld. */
export interface Remainder {
  readonly request: ModelRequest
  readonly isAnswerable: boolean
}

/** Gives nothing if the failure is no refusal, or its cause was not found. If the model can go on, the user is told. */
export async function withholdRefused(
  runtime: Runtime,
  chat: LiveChat,
  request: ModelRequest,
  failure: Failure,
  cut?: AbortSignal,
): Promise<Remainder | undefined> {
  if (causeOfFailure(failure) !== 'content') return undefined
  const { her } = runtime
  const withheld = withheldFrom(request.provider, her.state.withheld)
  const { system = '', messages } = request
  const unanswered = messages
    .slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
    .filter((message) => (isHuman(message) || message.source.kind === 'tool') && !withheld.includes(message.id))
  const unansweredIds = unanswered.map(({ id }) => id)
  const suspects = suspectsAfter(chat, failure, unansweredIds)
  if (!suspects) return undefined

  const likeliestLast = [...messages.filter(isPromptOrCue), ...messages.filter((message) => !isPromptOrCue(message))]
  const pieces = [...passageKeys(system), ...likeliestLast.flatMap(keysOf), ...suspects]
  const probe = { ...request, sessionId: undefined, purpose: `${PURPOSE_PREFIX}probe`, maxTokens: PROBE_TOKENS }
  const limits: Limits = {
    timedOut: (lastChunkAt) => (Date.now() >= lastChunkAt + MINUTE ? 'timeout' : undefined),
    signals: [request.signal, cut, runtime.closing],
  }
  const search = { pieces: pieces.filter((key) => !withheld.includes(key)), lastIsNew: suspects.length > 0 }
  const keys = await findRefusedPieces(search, async (hidden) => {
    const chunks = await wholeAnswer(runtime.ctx, withCleanHistory(withoutWithheld(runtime, probe, hidden)), limits)
    const failure = chunks && failureIn(chunks)
    if (failure) return causeOfFailure(failure) === 'content' ? 'refused' : undefined
    return chunks && 'accepted'
  })
  if (keys.length === 0) return undefined

  const refused = messages.filter((message) => keysOf(message).some((key) => keys.includes(key)))
  const texts = refused.map((one) => (isHuman(one) ? textOf(one) : splitRendered(textOf(one)).join('\n')))
  const stored = refusedBy(request.provider, keys)
  await runtime.inOrder(chat, () => her.dispatch({ type: 'withheld', chat: chat.id, keys: stored, texts })).catch(warn)
  const isAnswerable = unanswered.length === 0 || unanswered.some((one) => !isHuman(one) || !keys.includes(one.id))
  if (isAnswerable) {
    // A bridge's notice travels in her text, and so into later requests: it quotes nothing.
    const { bridged } = chat.turn
    const message = bridged ? undefined : refused.find(isHuman)
    const opening = message && quote(textOf(message), QUOTED)
    void runtime.notify(chat.agent, runtime.words.withheld(opening), { inText: bridged })
  }
  return { request: withoutWithheld(runtime, request, keys), isAnswerable }
}
