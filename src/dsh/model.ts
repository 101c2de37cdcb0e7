/** Our own requests to the host's model service: her replies, which are taken in whole, and her side calls. */
import { SECOND } from '../base/time.js'
import { ModelError } from '../companion/causes.js'
import type { Model, Search } from '../companion/side-calls.js'
import type { Picture } from '../persona/pictures.js'
import { cannedKind } from '../text/provider.js'
import { cutShort, failing, failureIn, textIn, toolCalledBy, usageIn } from './chunks.js'
import {
  type Block,
  type CallConfig,
  type Chunk,
  type HostContext,
  type ModelRequest,
  type Stream,
  textMessage,
} from './host.js'

/** Opens the `purpose` of each of our side calls. */
export const PURPOSE_PREFIX = 'mianmian-'
export const NO_THINKING = 'off'
/** Added to a side call's cap for a model that cannot be kept from thinking, whose thoughts count against it. */
const ROOM_TO_THINK = 2000
/** A reply's cap, ample for a task that was taken for chat. The host's own default is 256,000. */
const REPLY_TOKENS = { plain: 4000, thinking: 8000 }
/** For a provider that ignores the cap. */
const MOST_CHARACTERS_A_TOKEN = 5
/** A clock that has jumped, as after sleep, says nothing about the model until this much time has really passed. */
const LEAST_WAIT = 5 * SECOND

/** Our own requests come back through `llm/stream`, and must pass it untouched. */
export const ownRequests = new WeakSet<ModelRequest>()

export const isSideCall = ({ purpose }: { purpose?: string }): boolean => purpose?.startsWith(PURPOSE_PREFIX) ?? false

export function callModel(ctx: HostContext, request: ModelRequest): Stream {
  const llm = ctx.get('llm')
  if (!llm) throw new Error('The host has no llm service')
  ownRequests.add(request)
  return llm.stream(request)
}

/** The reasoning efforts that a model takes, least first. The host fails a request that names any other. */
export async function effortsOf(ctx: HostContext, route: CallConfig, signal: AbortSignal): Promise<string[]> {
  const info = await ctx.get('llm')?.resolveModelInfo(route.provider, route.model, signal)
  return info?.reasoning?.efforts.map(({ id }) => id) ?? []
}

export interface Limits {
  /** Asked twice a second, with when the model last sent anything. Gives a failure's message once time is up. */
  timedOut(lastChunkAt: number): string | undefined
  /** Any of these cuts the call. */
  readonly signals: readonly (AbortSignal | undefined)[]
}

/** A reply's chunks, capped in length, or nothing if the call was cut. A timeout is a failure, as is a canned answer. */
export async function wholeAnswer(
  ctx: HostContext,
  request: ModelRequest,
  limits: Limits,
): Promise<Chunk[] | undefined> {
  if (limits.signals.some((signal) => signal?.aborted)) return undefined
  // Not chained to the turn's signal: `fetch` alters the reason that it is aborted with, and the host then logs no end.
  const call = new AbortController()
  const thinks = request.reasoningEffort && request.reasoningEffort !== NO_THINKING
  const maxTokens = Math.min(request.maxTokens ?? Infinity, thinks ? REPLY_TOKENS.thinking : REPLY_TOKENS.plain)
  const began = performance.now()
  let lastChunkAt = Date.now()
  let watch: NodeJS.Timeout | undefined

  async function read(): Promise<Chunk[] | undefined> {
    const chunks: Chunk[] = []
    let room = maxTokens * MOST_CHARACTERS_A_TOKEN
    for await (const chunk of callModel(ctx, { ...request, maxTokens, signal: call.signal })) {
      if (call.signal.aborted) return undefined
      lastChunkAt = Date.now()
      if ('text' in chunk) room -= chunk.text.length
      if (room < 0) return cutShort(chunks)
      chunks.push(chunk)
    }
    const message = textIn(chunks)
    const canned = !failureIn(chunks) && !chunks.some(toolCalledBy) && cannedKind(message)
    return canned ? failing({ code: canned === 'busy' ? 'SERVER' : 'CONTENT_REFUSED', message }) : chunks
  }

  const interrupted = new Promise<Chunk[] | undefined>((resolve) => {
    for (const signal of limits.signals)
      signal?.addEventListener('abort', () => resolve(undefined), { signal: call.signal })
    watch = setInterval(() => {
      const message = limits.timedOut(lastChunkAt)
      // Not `TIMEOUT`, after which the host would try five more times.
      if (message && performance.now() - began >= LEAST_WAIT) resolve(failing({ code: 'NO_ANSWER', message }))
    }, SECOND / 2)
  })

  return Promise.race([read(), interrupted]).finally(() => {
    clearInterval(watch)
    call.abort()
  })
}

/** A picture reaches a model only by way of the host's store, which may refuse it for its size. */
async function imageBlocks(
  ctx: HostContext,
  route: CallConfig,
  pictures: readonly Picture[],
  signal: AbortSignal,
): Promise<Block[]> {
  const unsupported = new ModelError({ code: 'UNSUPPORTED_CONTENT', message: 'The model cannot be given this picture' })
  const store = ctx.get('attachments')
  const info = await ctx.get('llm')?.resolveModelInfo(route.provider, route.model, signal)
  if (!store || info?.inputModalities?.includes('image') === false) throw unsupported
  const saved = await Promise.all(
    pictures.map(({ type, bytes }) => store.saveImage({ data: bytes, mediaType: type })),
  ).catch(() => Promise.reject(unsupported))
  return saved.map((attachment) => ({ type: 'image', attachment }))
}

export const hostSearch =
  (ctx: HostContext): Search =>
  async (query, signal) => {
    const { content, sources = [] } = (await ctx.get('web')?.search({ query, maxResults: 5 }, signal)) ?? {}
    const pages = sources.map(({ title, publishedAt, summary, snippet }) =>
      [title, publishedAt, summary || snippet].join(' '),
    )
    return content ? [content, ...pages] : pages
  }

/** Makes side calls with the model that the chat last used, or else the one that a new chat would. */
export function hostModel(ctx: HostContext): Model {
  function chosenFor(chat?: string) {
    const agent = chat === undefined ? undefined : ctx.get('agents')?.get(chat)
    return agent?.session.requestHeader?.()?.config ?? ctx.get('agentDefaultModel')?.currentSelection()
  }
  const model: Model = async ({ purpose, system, messages, maxTokens, signal, chat }) => {
    const chosen = chosenFor(chat)
    if (!chosen) throw new Error('The host has no model')
    const route = { provider: chosen.provider, model: chosen.model }
    const efforts = await effortsOf(ctx, route, signal)
    const reasoningEffort = efforts.includes(NO_THINKING) ? NO_THINKING : efforts[0]
    const stream = callModel(ctx, {
      system,
      signal,
      purpose: PURPOSE_PREFIX + purpose,
      maxTokens: maxTokens + (reasoningEffort && reasoningEffort !== NO_THINKING ? ROOM_TO_THINK : 0),
      messages: await Promise.all(
        messages.map(async ({ role, content, pictures }) => {
          const message = textMessage(role, content, role === 'user' ? { kind: 'user' } : { kind: 'model', ...route })
          return pictures
            ? { ...message, content: [...message.content, ...(await imageBlocks(ctx, route, pictures, signal))] }
            : message
        }),
      ),
      ...route,
      ...(reasoningEffort && { reasoningEffort }),
    })

    const chunks: Chunk[] = []
    for await (const chunk of stream) if (!('text' in chunk)) chunks.push(chunk)
    const failure = failureIn(chunks)
    if (failure) throw new ModelError(failure)
    const used = usageIn(chunks)
    const usage = used && {
      input: (used.inputTokens ?? 0) + (used.cacheWriteTokens ?? 0),
      cached: used.cacheReadTokens ?? 0,
      output: used.outputTokens ?? 0,
    }
    return { text: textIn(chunks), usage }
  }
  return Object.assign(model, { provider: (chat?: string) => chosenFor(chat)?.provider })
}
