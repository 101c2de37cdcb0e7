/** JSON-RPC 2.0, as MCP narrows it: a line in, at most one response out. */
import { InputError, isRecord } from '../base/shape.js'
import { DEFAULT_LANGUAGE } from '../language/phrase.js'
import { MEGABYTE } from '../store/disk.js'
import { MAX_LINE_BYTES } from './lines.js'
import { CODE, RpcError, type Server } from './server.js'
import { ERRORS } from './tool.js'

const MAX_BATCH = 100

/** Where the request's id cannot be read, MCP leaves it out and gives no `null`. */
async function failure({ states }: Server, error: unknown, id?: unknown): Promise<object> {
  const isOurFault = !(error instanceof InputError)
  if (isOurFault) states.options.warn(error instanceof Error ? (error.stack ?? error.message) : String(error))
  const shown = isOurFault ? new RpcError(CODE.internal, ERRORS.internal) : error
  const { code = CODE.params, data } = shown instanceof RpcError ? shown : {}
  // The fault being reported may be the very one that keeps the settings from being read.
  const language = await states.language().catch(() => DEFAULT_LANGUAGE)
  return { jsonrpc: '2.0', id, error: { code, message: shown.phrase[language], data } }
}

async function answerOne(message: unknown, server: Server): Promise<object | undefined> {
  if (!isRecord(message)) return failure(server, new RpcError(CODE.request, ERRORS.badMessage))
  const { jsonrpc, method, params = {} } = message
  // Answering a response could set two programs answering each other for ever.
  if (method === undefined && ('result' in message || 'error' in message)) return undefined
  const id = typeof message.id === 'string' || Number.isSafeInteger(message.id) ? message.id : undefined
  try {
    if (jsonrpc !== '2.0' || typeof method !== 'string' || id !== message.id)
      throw new RpcError(CODE.request, ERRORS.badRequest)
    // No notification needs any work: requests run one by one, so a cancelled one has already been answered.
    if (id === undefined) return undefined
    if (!isRecord(params)) throw new InputError(ERRORS.badParams)
    return { jsonrpc, id, result: await server.call(method, params) }
  } catch (error) {
    return failure(server, error, id)
  }
}

/** `line` is undefined when it was too long. Never rejects. */
export async function answer(line: string | undefined, server: Server): Promise<object | undefined> {
  if (line === undefined)
    return failure(server, new RpcError(CODE.request, ERRORS.lineTooLong(MAX_LINE_BYTES / MEGABYTE)))
  if (!line.trim()) return undefined
  let message: unknown
  try {
    message = JSON.parse(line.trim())
  } catch {
    return failure(server, new RpcError(CODE.parse, ERRORS.notJson))
  }
  if (!Array.isArray(message) || !server.takesBatches) return answerOne(message, server)
  if (message.length === 0 || message.length > MAX_BATCH)
    return failure(server, new RpcError(CODE.request, ERRORS.badBatch(MAX_BATCH)))
  const responses: object[] = []
  for (const each of message) {
    const response = await answerOne(each, server)
    if (response) responses.push(response)
  }
  return responses.length > 0 ? responses : undefined
}
