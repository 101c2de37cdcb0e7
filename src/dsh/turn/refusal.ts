/** When the provider refuses a chat's request for its content, finds the cause and has it withheld from then on. */
import { MINUTE } from '../../base/time.js'
import { PROBE_TOKENS, type Probe, refusedPieces } from '../../companion/refused.js'
import { quote } from '../../text/quote.js'
import { splitRendered } from '../../text/tidy/render.js'
import { finishOf } from '../chunks.js'
import { type Failure, type HostMessage, isHuman, type ModelRequest, textOf } from '../host.js'
import { warn } from '../notices.js'
import type { Runtime } from '../runtime.js'
import { PURPOSE_PREFIX } from '../side-model.js'
import { holdsAny, piecesOf, withoutWithheld } from '../withheld.js'
import { ask } from './attempt.js'
import type { LiveChat } from './live-chat.js'
import { isRefusal } from './trouble.js'
import { withheldNotice } from './words.js'

/** For one answer. A provider that goes on refusing after that is a failure like any other. */
export const MOST_SIFTS = 3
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

/**
 * Which of the waiting messages to blame first, or nothing if it is too soon to search. A refused request is refused every
 * time. A refused answer may be chance, so the suspects are the messages that have met two.
 */
function suspectsAfter(
  chat: LiveChat,
  { code, status }: Failure,
  waiting: readonly string[],
): readonly string[] | undefined {
  // Some gateways refuse with a server error. An outage looks the same, so nothing is blamed without being tried.
  if (code === 'SERVER') return []
  if (status || code === 'INVALID_REQUEST') return waiting
  const twice = waiting.filter((id) => chat.refusedBefore.includes(id))
  chat.refusedBefore = waiting
  return twice.length > 0 ? twice : undefined
}

/** Undefined if the failure is of another kind, or its cause was not found. If the model can go on, a notice says what it lacks. */
export async function sift(
  runtime: Runtime,
  chat: LiveChat,
  request: ModelRequest,
  failure: Failure,
  cut?: AbortSignal,
): Promise<Sifted | undefined> {
  if (!isRefusal(failure)) return undefined
  const { companion } = runtime.home
  const { withheld } = companion.state
  const waiting = unanswered(request.messages).filter(({ id }) => !withheld.includes(id))
  const ids = waiting.map(({ id }) => id)
  const suspects = suspectsAfter(chat, failure, ids)
  if (!suspects) return undefined
  const pieces = [...piecesOf(request), ...suspects].filter((key) => !withheld.includes(key))
  const keys = await refusedPieces(
    { pieces, lastIsNew: suspects.length > 0 },
    probing(runtime, request, [request.signal, cut]),
  )
  if (keys.length === 0) return undefined

  const refused = request.messages.filter((message) => holdsAny(message, keys))
  const texts = refused.map((message) =>
    isHuman(message) ? textOf(message) : splitRendered(textOf(message)).join('\n'),
  )
  await runtime.inOrder(chat, () => companion.withhold({ chat: chat.id, keys, texts })).catch(warn)
  const isAnswerable = waiting.length === 0 || waiting.some((one) => !isHuman(one) || !keys.includes(one.id))
  if (isAnswerable) {
    // A bridge's notice travels in her text, and so into later requests: it quotes nothing.
    const message = chat.turn.awaited ? undefined : refused.find(isHuman)
    const notice = withheldNotice(message && quote(textOf(message), QUOTED))
    void runtime.notify(chat.agent, runtime.say(notice), { inText: chat.turn.awaited })
  }
  return { request: withoutWithheld(runtime, request, keys), isAnswerable }
}
