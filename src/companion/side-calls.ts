/** Makes every side call to the model: within a time limit, counted, and with no way to fail its caller. */
import { isRecord } from '../base/shape.js'
import { SECOND } from '../base/time.js'
import type { Picture } from '../persona/pictures.js'
import { passageKeys, withoutPassages } from '../text/passages.js'
import { cannedKind, refusesContent } from '../text/provider.js'
import { wellFormed } from '../text/quote.js'
import { type Failure, ModelError, mayBeForPictures } from './causes.js'
import { findRefusedPieces, PROBE_TOKENS, refusedBy, withheldFrom } from './refused.js'

export type Purpose = 'glance' | 'reflect' | 'create' | 'reply'

export interface ModelCall {
  readonly purpose: Purpose
  readonly system: string
  /** The library is never asked for a `reply`, nor given `pictures`. */
  readonly messages: readonly {
    readonly role: 'user' | 'assistant'
    readonly content: string
    readonly pictures?: readonly Picture[]
  }[]
  readonly maxTokens: number
  /** Aborted at the time limit, and when she is closed. */
  readonly signal: AbortSignal
  /** The chat that it is about, where there is one, so that the host can use that chat's model. */
  readonly chat?: string
}

export type Usage = Readonly<Record<'input' | 'cached' | 'output', number>>

/** How a host lends her its model. Resolves to the model's text, with what it cost if the host knows. */
export interface Model {
  (call: ModelCall): Promise<string | { readonly text: string; readonly usage?: Usage }>
  /** Names who answers a call about this chat, so that what one provider refuses is not kept from another. */
  readonly provider?: (chat?: string) => string | undefined
}

/** How a host lends her its web search. Resolves to the text of each result, best first. */
export type Search = (query: string, signal: AbortSignal) => Promise<readonly string[]>

/**
 * `timeLimit`: milliseconds, in place of the usual limit for its purpose. A message with an empty list of `pictures` is
 * told that they could not be opened.
 */
export type SideCall = Omit<ModelCall, 'signal'> & { readonly timeLimit?: number; readonly signal?: AbortSignal }

/** The model's text, or why there is none. `blind`: it was asked again without its pictures. */
export type Answer =
  | { text: string; blind?: boolean; cause?: undefined; failure?: undefined }
  | { text?: undefined; blind?: boolean; cause: string; failure?: Failure }

type Counted = Answer & { readonly usage?: Usage }

/** The user is waiting on a reading and on a search. The others write a page or more. */
const TIME_LIMITS = { glance: 8 * SECOND, reflect: 90 * SECOND, create: 180 * SECOND, reply: 180 * SECOND }
const SEARCH_LIMIT = 20 * SECOND

const failed = (failure: Failure): Answer => ({ cause: failure.message, failure })

const withoutPictures = (call: SideCall): SideCall => ({
  ...call,
  messages: call.messages.map((message) => (message.pictures ? { ...message, pictures: [] } : message)),
})

export const wasRefused = ({ cause = '' }: Answer): boolean => refusesContent(cause) || cannedKind(cause) === 'refusal'

/** Some clients of a model throw a plain object with a `message`. */
export const messageOf = (error: unknown): string => String((isRecord(error) && error.message) || error)

interface SideCallParts {
  readonly model?: Model
  readonly search?: Search
  /** What the model is told of pictures that it is not given. */
  readonly unseen?: () => string
  /** Counts a call. If counting fails, the call still succeeds. */
  readonly record: (spent: { purpose: Purpose; failed: boolean; usage?: Usage }) => Promise<unknown>
  /** The keys of the passages that the provider refuses, and the way to add to them. */
  readonly withheld?: () => readonly string[]
  readonly withhold?: (keys: readonly string[]) => Promise<unknown>
}

export class SideCalls {
  private readonly running = new Set<AbortController>()
  closed = false

  constructor(private readonly parts: SideCallParts) {}

  get hasModel(): boolean {
    return this.parts.model !== undefined
  }

  /** Never rejects, and settles at the time limit even if the model ignores its signal. */
  async ask(call: SideCall): Promise<Answer> {
    const answer = await this.send(call)
    const hasPictures = call.messages.some(({ pictures }) => pictures?.length)
    if (hasPictures && answer.failure && mayBeForPictures(answer.failure))
      return { ...(await this.send(withoutPictures(call))), blind: true }
    // A reflection can do without one line or memory. A reading and a new character need their whole input.
    const keys = call.purpose === 'reflect' && wasRefused(answer) ? await this.withholdRefused(call) : []
    return keys.length > 0 ? this.send(call, keys) : answer
  }

  /** Gives nothing if the search fails. */
  async search(query: string): Promise<readonly string[]> {
    const { search } = this.parts
    return search && !this.closed ? this.inTime(SEARCH_LIMIT, (signal) => search(query, signal)).catch(() => []) : []
  }

  /**
   * Finds the passages for which the provider refuses a call, and withholds them from later ones. `suspects` are tried
   * first. Never rejects.
   */
  async withholdRefused(call: SideCall, suspects: readonly string[] = []): Promise<string[]> {
    // Only a reply's system prompt holds anything of the user's.
    const texts = [call.purpose === 'reply' ? call.system : '', ...call.messages.map(({ content }) => content)]
    const pieces = [...texts.flatMap(passageKeys), ...suspects]
    const keys = await findRefusedPieces({ pieces, lastIsNew: false }, async (hidden) => {
      const probed = await this.send({ ...withoutPictures(call), maxTokens: PROBE_TOKENS }, hidden)
      return wasRefused(probed) ? 'refused' : probed.text === undefined ? undefined : 'accepted'
    })
    if (keys.length > 0 && !this.closed)
      await this.parts.withhold?.(refusedBy(this.providerOf(call), keys)).catch(() => {})
    return keys
  }

  /** Ends the calls under way, and refuses later ones. */
  close(): void {
    this.closed = true
    for (const call of this.running) call.abort(new Error('closed'))
  }

  private providerOf({ chat }: SideCall): string {
    try {
      return this.parts.model?.provider?.(chat) ?? ''
    } catch {
      // The call itself then fails, and says why.
      return ''
    }
  }

  /** Sends the call without what is withheld or `hidden`, and counts it. */
  private async send(call: SideCall, hidden: Iterable<string> = []): Promise<Answer> {
    const { model, record, withheld } = this.parts
    if (!model || this.closed) return { cause: model ? 'closed' : 'no model' }
    const keys = new Set([...withheldFrom(this.providerOf(call), withheld?.() ?? []), ...hidden])
    const messages = call.messages.map(({ role, content, pictures }) => {
      const text = wellFormed(withoutPassages(content, keys))
      if (pictures?.length) return { role, content: text, pictures }
      return { role, content: pictures ? `${text}\n${this.parts.unseen?.()}` : text }
    })
    const system = wellFormed(call.purpose === 'reply' ? withoutPassages(call.system, keys) : call.system)
    const { usage, ...answer } = await this.answer(model, { ...call, system, messages })
    if (!this.closed && !call.signal?.aborted)
      await record({ purpose: call.purpose, failed: answer.text === undefined, usage }).catch(() => {})
    return answer
  }

  private async answer(model: Model, { timeLimit, signal: cut, ...call }: SideCall): Promise<Counted> {
    const limit = timeLimit ?? TIME_LIMITS[call.purpose]
    try {
      const given = await this.inTime(limit, (signal) => model({ signal, ...call }), cut)
      const { text, usage } = typeof given === 'string' ? { text: given, usage: undefined } : given
      if (typeof text !== 'string' || !text.trim())
        return { ...failed({ code: 'EMPTY', message: 'empty answer' }), usage }
      return cannedKind(text)
        ? { ...failed({ code: 'SERVER', message: text }), usage }
        : { text: wellFormed(text), usage }
    } catch (error) {
      return { cause: messageOf(error), ...(error instanceof ModelError && { failure: error.failure }) }
    }
  }

  /** Rejects at the limit, at `cut` and when she is closed, even if `work` ignores its signal. */
  private async inTime<T>(limit: number, work: (signal: AbortSignal) => Promise<T>, cut?: AbortSignal): Promise<T> {
    cut?.throwIfAborted()
    const control = new AbortController()
    const { signal } = control
    const timer = setTimeout(() => control.abort(new Error(`no answer in ${limit / SECOND} s`)), limit)
    const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))
    const abort = (): void => control.abort(cut?.reason)
    cut?.addEventListener('abort', abort)
    this.running.add(control)
    try {
      return await Promise.race([work(signal), aborted])
    } finally {
      clearTimeout(timer)
      cut?.removeEventListener('abort', abort)
      this.running.delete(control)
    }
  }
}
