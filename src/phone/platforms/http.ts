/** One request to a platform, with a time limit, and with errors that cannot carry a token. */
import { isRecord } from '../../base/shape.js'
import { SECOND } from '../../base/time.js'
import { codeOf } from '../../store/disk.js'
import { PlatformError } from './adapter.js'

const USUAL_LIMIT = 20 * SECOND
export const TIMED_OUT = 'timeout'

export interface Request {
  /** Without one the request is a GET. */
  readonly body?: string | FormData
  readonly headers?: Readonly<Record<string, string>>
  readonly limit?: number
  readonly signal: AbortSignal
}

export interface Answer {
  readonly status: number
  readonly text: string
  /** From the `Retry-After` header, in milliseconds. */
  readonly retryAfter: number
}

export type Json = Readonly<Record<string, unknown>>

export async function request(base: string, path: string, options: Request): Promise<Answer> {
  const { body, headers, limit = USUAL_LIMIT, signal } = options
  const attempt = new AbortController()
  const abort = (): void => attempt.abort()
  const timer = setTimeout(abort, limit)
  signal.addEventListener('abort', abort)
  try {
    signal.throwIfAborted()
    const response = await fetch(`${base.replace(/\/+$/, '')}/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { ...(typeof body === 'string' && { 'Content-Type': 'application/json' }), ...headers },
      body,
      redirect: 'error',
      signal: attempt.signal,
    })
    const retryAfter = (Number(response.headers.get('retry-after')) || 0) * SECOND
    return { status: response.status, text: await response.text(), retryAfter }
  } catch (error) {
    const code = attempt.signal.aborted ? TIMED_OUT : codeOf((error as Error).cause)
    throw new PlatformError('unreachable', code || 'network')
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', abort)
  }
}

/** What is not a JSON object comes from a proxy or a login portal on the way, and not from the platform. */
export function jsonOf({ text, status, retryAfter }: Answer): Json {
  try {
    const value: unknown = JSON.parse(text)
    if (isRecord(value)) return value
  } catch {
    // Reported below, without the text.
  }
  throw new PlatformError(status === 429 ? 'throttled' : 'unreachable', `HTTP ${status}`, retryAfter)
}

/** Platforms add and omit fields freely, and one odd message must not stop those behind it. So these never refuse. */
export const asRecord = (value: unknown): Json => (isRecord(value) ? value : {})
export const asRecords = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isRecord) : [])
export const asText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : ''
