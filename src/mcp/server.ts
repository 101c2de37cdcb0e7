/**
 * MCP's methods. From revision 2026-07-28 each request names its version and there is no handshake; older clients
 * open with `initialize`. Both are served, request by request.
 */
import { InputError, isRecord, object, verbatim } from '../base/shape.js'
import { HOUR } from '../base/time.js'
import { joined, WORDS } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { clip } from '../text/quote.js'
import { AFFECTION_TOOLS } from './affection.js'
import { OPERATION_TOOLS } from './operations.js'
import { INSTRUCTIONS, PROMPTS } from './prompts.js'
import type { States } from './states.js'
import { ERRORS, type Tool } from './tool.js'
import { TURN_TOOLS } from './turns.js'

/** JSON-RPC's codes for errors, and MCP's own for a version. */
export const CODE = {
  parse: -32700,
  request: -32600,
  method: -32601,
  params: -32602,
  internal: -32603,
  version: -32022,
}

export class RpcError extends InputError {
  constructor(
    readonly code: number,
    why: Phrase,
    readonly data?: unknown,
  ) {
    super(why)
  }
}

type Params = Readonly<Record<string, unknown>>

const STATELESS = '2026-07-28'
/** Newest first. */
const WITH_HANDSHAKE = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'] as const
const VERSIONS: readonly string[] = [STATELESS, ...WITH_HANDSHAKE]
/** The one revision that has JSON-RPC batches. */
const WITH_BATCHES = '2025-03-26'

const META = 'io.modelcontextprotocol/'
const CAPABILITIES = { tools: {}, prompts: {} }
/** What is listed changes only with the package, and is the same for everyone. */
const CACHEABLE = ['server/discover', 'tools/list', 'prompts/list']
const CACHING = { ttlMs: HOUR, cacheScope: 'public' }

const TOOLS: readonly Tool[] = [...AFFECTION_TOOLS, ...TURN_TOOLS, ...OPERATION_TOOLS]
const helloShape = object({ protocolVersion: verbatim }, { open: true })

/** The version that a request names for itself, if it does. */
function versionOf({ _meta: meta }: Params): string | undefined {
  if (!isRecord(meta) || meta[`${META}protocolVersion`] === undefined) return undefined
  const requested = verbatim.parse(meta[`${META}protocolVersion`], `_meta.${META}protocolVersion`)
  if (!VERSIONS.includes(requested))
    throw new RpcError(CODE.version, ERRORS.badVersion, { supported: VERSIONS, requested })
  if (requested === STATELESS && !isRecord(meta[`${META}clientCapabilities`]))
    throw new InputError(ERRORS.notAnObject(`_meta.${META}clientCapabilities`))
  return requested
}

function listed(all: readonly { readonly listing: object }[], { cursor }: Params): object[] {
  if (cursor !== undefined && cursor !== null) throw new InputError(ERRORS.onePage)
  return all.map(({ listing }) => listing)
}

/** The tool or prompt that a request names, and its arguments. */
function chosen<T extends { listing: { name: string } }>(all: readonly T[], params: Params): [T, Params] {
  const name = verbatim.parse(params.name, 'name')
  const found = all.find(({ listing }) => listing.name === name)
  const given = params.arguments ?? {}
  const names = all.map(({ listing }) => listing.name)
  if (!found) throw new InputError(ERRORS.unknownName(clip(name, 60), joined(names)))
  if (!isRecord(given)) throw new InputError(ERRORS.notAnObject('arguments'))
  return [found, given]
}

export class Server {
  takesBatches = false

  constructor(
    readonly info: { readonly name: string; readonly version: string },
    readonly states: States,
  ) {}

  async call(method: string, params: Params): Promise<object> {
    const stateless = versionOf(params) === STATELESS || method === 'server/discover'
    const result = await this.resultOf(method, params)
    if (!stateless) return result
    const caching = CACHEABLE.includes(method) && CACHING
    return { resultType: 'complete', ...result, ...caching, _meta: { [`${META}serverInfo`]: this.info } }
  }

  private async resultOf(method: string, params: Params): Promise<object> {
    switch (method) {
      case 'server/discover':
        return { supportedVersions: VERSIONS, capabilities: CAPABILITIES, instructions: INSTRUCTIONS }
      case 'initialize': {
        const wanted = helloShape.parse(params).protocolVersion
        const protocolVersion = WITH_HANDSHAKE.find((version) => version === wanted) ?? WITH_HANDSHAKE[0]
        this.takesBatches = protocolVersion === WITH_BATCHES
        return { protocolVersion, capabilities: CAPABILITIES, serverInfo: this.info, instructions: INSTRUCTIONS }
      }
      case 'ping':
        return {}
      case 'tools/list':
        return { tools: listed(TOOLS, params) }
      case 'tools/call':
        return this.run(...chosen(TOOLS, params))
      case 'prompts/list':
        return { prompts: listed(PROMPTS, params) }
      case 'prompts/get': {
        const [{ listing, text }, given] = chosen(PROMPTS, params)
        const content = { type: 'text', text: text(given, WORDS[await this.states.language()]) }
        return { description: listing.description, messages: [{ role: 'user', content }] }
      }
      default:
        throw new RpcError(CODE.method, ERRORS.noMethod(clip(method, 60)))
    }
  }

  /** Bad arguments are the tool's error and not the protocol's, so that the model reads why and can try again. */
  private async run(tool: Tool, given: Params): Promise<object> {
    try {
      const answer = await tool.run(given, this.states)
      const warnings = this.states.takeWarnings()
      const structuredContent = { ...answer, ...(warnings.length > 0 && { warnings }) }
      // A client that honours `audience` shows a notice whether or not the model passes it on.
      const notices = (answer.notices ?? []).map((text) => ({
        type: 'text',
        text,
        annotations: { audience: ['user'], priority: 1 },
      }))
      return { content: [{ type: 'text', text: JSON.stringify(structuredContent) }, ...notices], structuredContent }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      return { content: [{ type: 'text', text: error.phrase[await this.states.language()] }], isError: true }
    }
  }
}
