/** One request to a platform, with a time limit, and with errors that cannot carry a token. */
import { isRecord } from '../../base/shape.js'
import { SECOND } from '../../base/time.js'
import { codeOf, MEGABYTE } from '../../store/disk.js'
import { PlatformError } from './adapter.js'

const USUAL_LIMIT = 20 * SECOND
/** Her reading waits for a download. */
const DOWNLOAD_LIMIT = 15 * SECOND
/** For any answer. A phone's photo has a few, and so has a voice message of some minutes. */
const MOST_BYTES = 10 * MEGABYTE
export const TIMED_OUT = 'timeout'

export interface Request {
  /** Without one the request is a GET. */
  readonly body?: string | FormData | Uint8Array<ArrayBuffer>
  readonly headers?: Readonly<Record<string, string>>
  readonly limit?: number
  readonly signal: AbortSignal
}

export interface Answer {
  readonly status: number
  readonly headers: Headers
  readonly bytes: Buffer
  /** From the `Retry-After` header, in milliseconds. */
  readonly retryAfter: number
}

export type Json = Readonly<Record<string, unknown>>

async function bytesOf({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body ?? []) {
    size += chunk.length
    if (size > MOST_BYTES) throw new PlatformError('rejected', 'too large')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

export async function request(url: string, options: Request): Promise<Answer> {
  const { body, headers, limit = USUAL_LIMIT, signal } = options
  const attempt = new AbortController()
  const abort = (): void => attempt.abort()
  const timer = setTimeout(abort, limit)
  signal.addEventListener('abort', abort)
  try {
    signal.throwIfAborted()
    const response = await fetch(url, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { ...(typeof body === 'string' && { 'Content-Type': 'application/json' }), ...headers },
      body,
      redirect: 'error',
      signal: attempt.signal,
    })
    const retryAfter = (Number(response.headers.get('retry-after')) || 0) * SECOND
    return { status: response.status, headers: response.headers, bytes: await bytesOf(response), retryAfter }
  } catch (error) {
    if (error instanceof PlatformError) throw error
    const code = attempt.signal.aborted ? TIMED_OUT : codeOf((error as Error).cause)
    throw new PlatformError('unreachable', code || 'network')
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', abort)
  }
}

export async function download(url: string, signal: AbortSignal): Promise<Buffer> {
  const { status, bytes } = await request(url, { signal, limit: DOWNLOAD_LIMIT })
  if (status !== 200) throw new PlatformError(status < 500 ? 'rejected' : 'unreachable', `HTTP ${status}`)
  return bytes
}

/** What is not a JSON object comes from a proxy or a login portal on the way, and not from the platform. */
export function jsonOf({ bytes, status, retryAfter }: Answer, text = bytes.toString()): Json {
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
