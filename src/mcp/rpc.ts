/** JSON-RPC 2.0, as MCP narrows it: a line in, at most one response out. */

import { InputError, isRecord } from '../base/shape.js'
import type { Language, Phrase } from '../language/phrase.js'
import { MEGABYTE } from '../store/disk.js'
import { MAX_LINE_BYTES } from './lines.js'

export const CODE = {
  parse: -32700,
  request: -32600,
  method: -32601,
  params: -32602,
  internal: -32603,
  version: -32022,
} as const
const MAX_BATCH = 100

const SAYS = {
  tooLong: {
    zh: `一行最多 ${MAX_LINE_BYTES / MEGABYTE} MB`,
    en: `A line may be at most ${MAX_LINE_BYTES / MEGABYTE} MB`,
  },
  notJson: { zh: '这一行不是合法的 JSON', en: 'This line is not valid JSON' },
  badBatch: { zh: `一批应有 1 到 ${MAX_BATCH} 条消息`, en: `A batch should have 1 to ${MAX_BATCH} messages` },
  notAnObject: { zh: '消息应为一个 JSON 对象', en: 'A message should be a JSON object' },
  badRequest: {
    zh: '请求应有 "jsonrpc": "2.0"、文字的 method，和文字或整数的 id',
    en: 'A request should have "jsonrpc": "2.0", a method that is text, and an id that is text or a whole number',
  },
  badParams: { zh: 'params 应为一个对象', en: 'params should be an object' },
  internal: { zh: '服务器内部出错，详情见 stderr', en: 'The server failed; see stderr for details' },
} satisfies Record<string, Phrase>

export class RpcError extends Error {
  constructor(
    readonly code: number,
    readonly phrase: Phrase,
    readonly data?: unknown,
  ) {
    super(phrase.zh)
  }
}

export type Params = Readonly<Record<string, unknown>>

export interface Endpoint {
  /** An `InputError` is answered as bad params, and any other fault as ours. */
  call(method: string, params: Params): Promise<object>
  readonly takesBatches: boolean
  /** Of error messages. */
  language(): Promise<Language>
  warn(message: string): void
}

/** Where the request's id cannot be read, MCP leaves it out rather than giving `null`. */
async function failure(endpoint: Endpoint, { code, phrase, data }: RpcError, id?: unknown): Promise<object> {
  // The fault being reported may be the very one that keeps the settings from being read.
  const language = await endpoint.language().catch((): Language => 'zh')
  return { jsonrpc: '2.0', id, error: { code, message: phrase[language], data } }
}

async function answerOne(message: unknown, endpoint: Endpoint): Promise<object | undefined> {
  if (!isRecord(message)) return failure(endpoint, new RpcError(CODE.request, SAYS.notAnObject))
  const { jsonrpc, method, params = {} } = message
  // Answering a response could set two programs answering each other for ever.
  if (method === undefined && ('result' in message || 'error' in message)) return undefined
  const id = typeof message.id === 'string' || Number.isSafeInteger(message.id) ? message.id : undefined
  if (jsonrpc !== '2.0' || typeof method !== 'string' || id !== message.id)
    return failure(endpoint, new RpcError(CODE.request, SAYS.badRequest), id)
  // No notification needs any work: requests run one by one, so a cancelled one has already been answered.
  if (id === undefined) return undefined
  try {
    if (!isRecord(params)) throw new InputError(SAYS.badParams)
    return { jsonrpc, id, result: await endpoint.call(method, params) }
  } catch (error) {
    if (error instanceof RpcError) return failure(endpoint, error, id)
    if (error instanceof InputError) return failure(endpoint, new RpcError(CODE.params, error.phrase), id)
    endpoint.warn(error instanceof Error ? (error.stack ?? error.message) : String(error))
    return failure(endpoint, new RpcError(CODE.internal, SAYS.internal), id)
  }
}

/** `line` is undefined when it was too long. Never rejects. */
export async function answer(line: string | undefined, endpoint: Endpoint): Promise<object | undefined> {
  if (line === undefined) return failure(endpoint, new RpcError(CODE.request, SAYS.tooLong))
  const json = line.trim()
  if (!json) return undefined
  let message: unknown
  try {
    message = JSON.parse(json)
  } catch {
    return failure(endpoint, new RpcError(CODE.parse, SAYS.notJson))
  }
  if (!Array.isArray(message) || !endpoint.takesBatches) return answerOne(message, endpoint)
  if (message.length === 0 || message.length > MAX_BATCH)
    return failure(endpoint, new RpcError(CODE.request, SAYS.badBatch))
  const responses: object[] = []
  for (const each of message) {
    const response = await answerOne(each, endpoint)
    if (response) responses.push(response)
  }
  return responses.length > 0 ? responses : undefined
}
