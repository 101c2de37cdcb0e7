/**
 * Keeps the requests of her preset short. The model gets her summary and the last turns; the host's log, and so what the
 * user sees, stays whole. Between cuts a request changes only near its end, which keeps the provider's cache warm.
 */
import { withoutResults } from '../../engine/index.js'
import { clip } from '../../text/quote.js'
import { saying, streamOf } from '../chunks.js'
import { warn } from '../faults.js'
import { type Agent, type HostMessage, type ModelRequest, onOutermost, textOf } from '../host.js'
import { ownRequests } from '../model.js'
import { withoutOldPictures } from '../pictures.js'
import { isHersAlone } from '../preset.js'
import type { Runtime } from '../runtime.js'
import { withoutWithheld } from '../turn/refusals.js'
import { eventsOf, isOurs, ourMessage, withOnePrompt } from '../versions.js'
import { cutAt, isAnswer, spentCues } from './cut.js'
import { tokensOf } from './tokens.js'

/**
 * Tokens of the chat, beside the system prompt. Cutting before the cue is composed lets the cue brief the model again, so
 * that limit is the lower, by as much as a cue with found lines may take.
 */
export const LIMIT = { beforeCue: 10_000, withCue: 14_000 }
export const REFLECT_FROM = 8500
export const KEPT = 2000
/** Characters that the host adds around a summary. It refuses one that saves nothing. */
const HOST_FRAME = 1200

interface Window {
  /** The id of the first message that is kept. */
  readonly first: string
  /** Fixed at the cut. */
  readonly summary: HostMessage
  /** The cues that had been answered by then. They leave the window, with all that was found for them. */
  readonly spent: ReadonlySet<string>
  /** The role, and when it last forgot: a change in either forces a cut. None while an older message is unanswered. */
  readonly edition?: string
}

/** What the model gets of the messages. */
function within(window: Window | undefined, messages: readonly HostMessage[]): readonly HostMessage[] {
  if (!window) return messages
  const kept = messages.slice(messages.findLastIndex(({ id }) => id === window.first))
  return [window.summary, ...kept.filter(({ id }) => !window.spent.has(id))]
}

/** A web search serves one reply. Gives the request itself if it holds no older one. */
function withoutOldResults(request: ModelRequest): ModelRequest {
  const answered = request.messages.findLastIndex(isAnswer)
  const messages = request.messages.map((message, at) => {
    const cue = at < answered && isOurs(message) ? textOf(message) : ''
    const text = withoutResults(cue)
    return text === cue ? message : { ...message, content: [{ type: 'text', text }] }
  })
  return messages.every((message, at) => message === request.messages[at]) ? request : { ...request, messages }
}

const summaryOf = ({ her, modelWords }: Runtime, agent: Agent): string =>
  [modelWords.earlierChat, her.summary(agent.session.id)].filter(Boolean).join('\n')

/** How many of the messages are from before she last forgot something, and so might repeat it. */
function countBeforeForgetting(agent: Agent, messages: readonly HostMessage[], forgotAt: number | undefined): number {
  if (forgotAt === undefined) return 0
  const last = eventsOf(agent.session).findLast(({ type, time = 0 }) => type === 'user/message' && time <= forgotAt)
  return last ? messages.findLastIndex(({ id }) => id === last.data.id) + 1 : 0
}

export function registerWindow(runtime: Runtime): void {
  const { ctx } = runtime
  const windows = new WeakMap<Agent, Window>()
  const reflected = new WeakSet<Agent>()
  const reissued = new WeakSet<ModelRequest>()

  /** The window for these messages, cut again if need be. Undefined while the chat is short enough to go whole. */
  function windowFor(agent: Agent, messages: readonly HostMessage[]): Window | undefined {
    const { her } = runtime
    const { forgotAt } = her.state.memory
    const edition = `${her.persona.id} ${forgotAt}`
    const known = windows.get(agent)
    const start = known ? messages.findLastIndex(({ id }) => id === known.first) : -1
    const current = start >= 0 ? known : undefined
    const forgotten = current?.edition === edition ? 0 : countBeforeForgetting(agent, messages, forgotAt)

    const newest = messages.at(-1)
    const limit = newest && isOurs(newest) ? LIMIT.withCue : LIMIT.beforeCue
    const from = Math.max(start, 0)
    const size = within(current, messages).reduce((sum, message) => sum + tokensOf(message), 0)
    if (size > REFLECT_FROM && !reflected.has(agent)) {
      reflected.add(agent)
      // Not tracked: unloading would wait for it, and it ends when she is closed.
      void her.reflectSoon()
    }
    if (size <= limit && forgotten <= from && (!current || current.edition === edition)) return current

    const summary = ourMessage(agent, summaryOf(runtime, agent), her.persona.name)
    const spent = spentCues(messages)
    const budget = { keep: KEPT, room: limit - tokensOf(summary), mustGo: forgotten, spent }
    const cut = cutAt(messages, from, budget)
    const first = messages[cut]
    if (!first) return undefined
    const next = { first: first.id, summary, spent, edition: cut < forgotten ? undefined : edition }
    windows.set(agent, next)
    reflected.delete(agent)
    runtime.inOrder(runtime.live(agent), () => her.compacted(agent.session.id)).catch(warn)
    runtime.seams.note('window', 'worked')
    return next
  }

  /** Without other plugins' tools or the host's notes on the workspace, and cut to the window. */
  function shortened(agent: Agent, request: ModelRequest): ModelRequest {
    const prompt = request.messages.filter(({ role }) => role === 'system')
    const whole = request.messages.filter(({ role, source }) => role !== 'system' && source.kind !== 'runtime-context')
    const talk = withoutOldPictures(runtime, whole)
    const tools = request.tools?.filter(({ name }) => runtime.ownTools.has(name)) ?? []
    const window = windowFor(agent, talk)
    const messages = [...prompt, ...within(window, talk)]
    const isWhole =
      !window &&
      talk === whole &&
      messages.length === request.messages.length &&
      tools.length === (request.tools?.length ?? 0)
    return isWhole
      ? request
      : { ...request, messages, tools: tools.length > 0 ? tools : undefined, toolHistory: undefined }
  }

  // Outermost, so that other listeners meet each request once, as the model will: cut, and without what is withheld.
  onOutermost(ctx, 'llm/stream', (request, next) => {
    const agent = runtime.agentOf(request.sessionId)
    if (reissued.has(request) || ownRequests.has(request) || !agent) return next()
    const isAlone = isHersAlone(runtime, agent)
    if (isAlone && request.purpose === 'compaction') {
      const replaced = request.messages.slice(0, -1).reduce((sum, message) => sum + textOf(message).length, 0)
      const room = Math.max(runtime.modelWords.earlierChat.length, replaced - HOST_FRAME)
      return streamOf(saying(clip(summaryOf(runtime, agent), room)))
    }
    // With `delivery: plain` the prompt changes at every turn.
    const folded = isAlone || (runtime.plain && runtime.isHers(agent)) ? withOnePrompt(request) : request
    const current = withoutOldResults(folded)
    const sent = withoutWithheld(runtime, isAlone && !request.purpose ? shortened(agent, current) : current)
    const llm = ctx.get('llm')
    if (sent === request || !llm) return next()
    reissued.add(sent)
    return llm.stream(sent)
  })
}
