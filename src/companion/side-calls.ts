/** Makes every side call to the model: within a time limit, counted, and with no way to fail its caller. */
import { isRecord } from '../base/shape.js'
import { SECOND } from '../base/time.js'
import { passageKeys, withoutPassages } from '../text/passages.js'
import { cannedKind, refusesContent } from '../text/provider.js'
import { wellFormed } from '../text/quote.js'
import { findRefusedPieces, PROBE_TOKENS } from './refused.js'

export type Purpose = 'glance' | 'reflect' | 'create'

export interface ModelCall {
  readonly purpose: Purpose
  readonly system: string
  readonly messages: readonly { readonly role: 'user' | 'assistant'; readonly content: string }[]
  readonly maxTokens: number
  /** Aborted at the time limit, and when she is closed. */
  readonly signal: AbortSignal
  /** The chat that it is about, where there is one, so that the host can use that chat's model. */
  readonly chat?: string
}

export type Usage = Readonly<Record<'input' | 'cached' | 'output', number>>

/** How a host lends her its model. Resolves to the model's text, with what it cost if the host knows. */
export type Model = (call: ModelCall) => Promise<string | { readonly text: string; readonly usage?: Usage }>

/** `timeLimit`: milliseconds, in place of the usual limit for its purpose. */
export type SideCall = Omit<ModelCall, 'signal'> & { readonly timeLimit?: number }

/** The model's text, or why there is none. */
export type Answer = { text: string; cause?: undefined } | { text?: undefined; cause: string }

/** The user is waiting on a reading. The other two write a page or more. */
const TIME_LIMITS = { glance: 8 * SECOND, reflect: 90 * SECOND, create: 180 * SECOND }

export const wasRefused = ({ cause = '' }: Answer): boolean => refusesContent(cause) || cannedKind(cause) === 'refusal'

/** Some clients of a model throw a plain object with a `message`. */
export const messageOf = (error: unknown): string => String((isRecord(error) && error.message) || error)

interface SideCallParts {
  readonly model?: Model
  /** Counts a call. If counting fails, the call still succeeds. */
  readonly record: (spent: { purpose: Purpose; failed: boolean; usage?: Usage }) => Promise<unknown>
  /** The keys of the passages that the provider refuses, and the way to add to them. */
  readonly withheld?: () => readonly string[]
  readonly withhold?: (keys: readonly string[]) => Promise<unknown>
  readonly timeLimits?: Partial<typeof TIME_LIMITS>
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
    // A reflection can do without one line or memory. A reading and a new character need their whole input.
    const keys = call.purpose === 'reflect' && wasRefused(answer) ? await this.withholdRefused(call) : []
    return keys.length > 0 ? this.send(call, keys) : answer
  }

  /** Finds the passages for which the provider refuses a call, and withholds them from later ones. Never rejects. */
  async withholdRefused(call: SideCall): Promise<string[]> {
    const pieces = call.messages.flatMap(({ content }) => passageKeys(content))
    const keys = await findRefusedPieces({ pieces, lastIsNew: false }, async (hidden) => {
      const probed = await this.send({ ...call, maxTokens: PROBE_TOKENS }, hidden)
      return wasRefused(probed) ? 'refused' : probed.text === undefined ? undefined : 'accepted'
    })
    if (keys.length > 0 && !this.closed) await this.parts.withhold?.(keys).catch(() => {})
    return keys
  }

  /** Ends the calls under way, and refuses later ones. */
  close(): void {
    this.closed = true
    for (const call of this.running) call.abort(new Error('closed'))
  }

  /** Sends the call without what is withheld or `hidden`, and counts it. */
  private async send(call: SideCall, hidden: Iterable<string> = []): Promise<Answer> {
    const { model, record, withheld } = this.parts
    if (!model || this.closed) return { cause: model ? 'closed' : 'no model' }
    const keys = new Set([...(withheld?.() ?? []), ...hidden])
    const messages = call.messages.map(({ role, content }) => ({
      role,
      content: wellFormed(withoutPassages(content, keys)),
    }))
    const { usage, ...answer } = await this.inTime(model, { ...call, system: wellFormed(call.system), messages })
    if (!this.closed) await record({ purpose: call.purpose, failed: answer.text === undefined, usage }).catch(() => {})
    return answer
  }

  private async inTime(model: Model, { timeLimit, ...call }: SideCall): Promise<Answer & { usage?: Usage }> {
    const control = new AbortController()
    const { signal } = control
    const limit = this.parts.timeLimits?.[call.purpose] ?? timeLimit ?? TIME_LIMITS[call.purpose]
    const timer = setTimeout(() => control.abort(new Error(`no answer in ${limit / SECOND} s`)), limit)
    const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))
    this.running.add(control)
    try {
      const given = await Promise.race([model({ signal, ...call }), aborted])
      const { text, usage } = typeof given === 'string' ? { text: given, usage: undefined } : given
      if (typeof text !== 'string' || !text.trim()) return { cause: 'empty answer', usage }
      return cannedKind(text) ? { cause: text, usage } : { text: wellFormed(text), usage }
    } catch (error) {
      return { cause: messageOf(error) }
    } finally {
      clearTimeout(timer)
      this.running.delete(control)
    }
  }
}
