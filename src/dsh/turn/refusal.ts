/** When the provider refuses a chat's request for its content, finds the cause and has it withheld from then on. */
import { MINUTE } from '../../base/time.js'
import { MOST_PROBES, PROBE_TOKENS, type Probe, refusedPieces } from '../../companion/refused.js'
import { quote } from '../../text/quote.js'
import { splitRendered } from '../../text/tidy/render.js'
import { finishOf } from '../chunks.js'
import { type Failure, type HostMessage, isHuman, type ModelRequest, textOf } from '../host.js'
import { warn } from '../notices.js'
import type { Runtime } from '../runtime.js'
import { PURPOSE_PREFIX } from '../side-model.js'
import { tokensOf } from '../window/tokens.js'
import { piecesOf, withoutWithheld } from '../withheld.js'
import { ask } from './attempt.js'
import type { LiveChat } from './live-chat.js'
import { isRefusal } from './trouble.js'
import { withheldNotice } from './words.js'

/** All the probes of one search send no more than this, which bounds their cost in a long work chat. */
const MOST_PROBED_TOKENS = 1_000_000
/** Characters of a refused message that the notice shows. */
const QUOTED = 12

export interface Sifted {
  /** Without what was refused. */
  readonly request: ModelRequest
  /** False when all that awaited an answer has been withheld. */
  readonly isAnswerable: boolean
}

/** The user's messages and the tool results since the model last spoke. */
function unanswered(messages: readonly HostMessage[]): HostMessage[] {
  const since = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  return since.filter((message) => isHuman(message) || message.source.kind === 'tool')
}

/** A refused request (it has an HTTP status) is refused every time. A refused answer may be chance, until it repeats. */
function isLasting(chat: LiveChat, failure: Failure): boolean {
  const before = chat.refusedAnswer
  chat.refusedAnswer = true
  return failure.status !== undefined || before
}

function probing(runtime: Runtime, request: ModelRequest, signals: readonly (AbortSignal | undefined)[]): Probe {
  const limits = { silence: MINUTE, deadline: () => undefined, tooLate: '', signals: [...signals, runtime.closing] }
  const aside = { ...request, sessionId: undefined, purpose: `${PURPOSE_PREFIX}probe`, maxTokens: PROBE_TOKENS }
  return async (hidden) => {
    const chunks = await ask(runtime.ctx, withoutWithheld(runtime, aside, hidden), limits)
    const failure = chunks && finishOf(chunks).reason.failure
    if (failure) return isRefusal(failure) ? 'refused' : undefined
    return chunks && 'accepted'
  }
}

/** Undefined if the failure is of another kind, or its cause was not found. Where the model can go on, a notice says what is left out. */
export async function sift(
  runtime: Runtime,
  chat: LiveChat,
  request: ModelRequest,
  failure: Failure,
  cut?: AbortSignal,
): Promise<Sifted | undefined> {
  if (!isRefusal(failure) || !isLasting(chat, failure)) return undefined
  const { companion } = runtime.home
  const isOpen = (key: string): boolean => !companion.state.withheld.includes(key)
  const waiting = unanswered(request.messages).map(({ id }) => id)
  // The host's own notes, such as the time, may follow the user's message.
  const pieces = [...piecesOf(request), ...waiting].filter(isOpen)
  const size = request.messages.reduce((sum, message) => sum + tokensOf(message), 0)
  const probes = Math.min(MOST_PROBES, Math.ceil(MOST_PROBED_TOKENS / size))
  const search = { pieces, lastIsNew: waiting.some(isOpen), probes }
  const keys = await refusedPieces(search, probing(runtime, request, [request.signal, cut]))
  if (keys.length === 0) return undefined

  const texts = request.messages
    .filter(({ id }) => keys.includes(id))
    .map((message) => (isHuman(message) ? textOf(message) : splitRendered(textOf(message)).join('\n')))
  await runtime.inOrder(chat, () => companion.withhold({ chat: chat.id, keys, texts })).catch(warn)
  const theirs = unanswered(request.messages)
  const isAnswerable =
    theirs.length === 0 || theirs.some((one) => !isHuman(one) || (isOpen(one.id) && !keys.includes(one.id)))
  if (isAnswerable) {
    // A bridge's notice travels in her text, and so into later requests: it quotes nothing.
    const message = chat.turn.awaited
      ? undefined
      : request.messages.find((one) => isHuman(one) && keys.includes(one.id))
    const notice = withheldNotice(message && quote(textOf(message), QUOTED))
    void runtime.notify(chat.agent, runtime.say(notice), { inText: chat.turn.awaited })
  }
  return { request: withoutWithheld(runtime, request, keys), isAnswerable }
}
