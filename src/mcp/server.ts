/**
 * MCP's methods. From revision 2026-07-28 each request names its version and there is no handshake; older clients
 * open with `initialize`. Both are served, request by request.
 */

import { InputError, isRecord, object, verbatim } from '../base/shape.js'
import { HOUR } from '../base/time.js'
import { fill, joined, type Language, type Phrase } from '../language/phrase.js'
import { clip } from '../text/quote.js'
import { AFFECTION_TOOLS } from './affection.js'
import { AGENDA_TOOLS } from './agenda.js'
import { MEMORY_TOOLS } from './memory.js'
import { INSTRUCTIONS, PROMPTS } from './prompts.js'
import { CODE, type Endpoint, type Params, RpcError } from './rpc.js'
import type { States } from './states.js'
import type { Tool } from './tool.js'
import { TURN_TOOLS } from './turns.js'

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

const TOOLS: readonly Tool[] = [...AFFECTION_TOOLS, ...TURN_TOOLS, ...AGENDA_TOOLS, ...MEMORY_TOOLS]
const helloShape = object({ protocolVersion: verbatim }, { open: true })

const SAYS = {
  noVersion: { zh: '不支持这个协议版本', en: 'This protocol version is not supported' },
  noMethod: { zh: '没有 %s 这个方法', en: 'There is no method %s' },
  notAnObject: { zh: '%s：应为对象', en: '%s: should be an object' },
  onePage: { zh: 'cursor：列表只有一页', en: 'cursor: the list has only one page' },
  unknown: { zh: '没有 %s，可用：%s', en: 'There is no %s. Available: %s' },
} satisfies Record<string, Phrase>

/** The version that a request names for itself, if it does. */
function versionOf({ _meta: meta }: Params): string | undefined {
  if (!isRecord(meta) || meta[`${META}protocolVersion`] === undefined) return undefined
  const requested = verbatim.parse(meta[`${META}protocolVersion`], `_meta.${META}protocolVersion`)
  if (!VERSIONS.includes(requested))
    throw new RpcError(CODE.version, SAYS.noVersion, { supported: VERSIONS, requested })
  if (requested === STATELESS && !isRecord(meta[`${META}clientCapabilities`]))
    throw new InputError(fill(SAYS.notAnObject, `_meta.${META}clientCapabilities`))
  return requested
}

function listed(all: readonly { readonly listing: object }[], { cursor }: Params): object[] {
  if (cursor !== undefined && cursor !== null) throw new InputError(SAYS.onePage)
  return all.map(({ listing }) => listing)
}

/** The tool or prompt that a request names, and its arguments. */
function chosen<T extends { readonly listing: { readonly name: string } }>(
  all: readonly T[],
  params: Params,
): [T, Params] {
  const name = verbatim.parse(params.name, 'name')
  const found = all.find(({ listing }) => listing.name === name)
  const given = params.arguments ?? {}
  const names = joined(all.map(({ listing }) => listing.name))
  if (!found) throw new InputError(fill(SAYS.unknown, clip(name, 60), names))
  if (!isRecord(given)) throw new InputError(fill(SAYS.notAnObject, 'arguments'))
  return [found, given]
}

export class Server implements Endpoint {
  takesBatches = false

  constructor(
    private readonly info: { readonly name: string; readonly version: string },
    private readonly states: States,
    readonly warn: (message: string) => void,
  ) {}

  language(): Promise<Language> {
    return this.states.language()
  }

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
        const content = { type: 'text', text: text(given, await this.language()) }
        return { description: listing.description, messages: [{ role: 'user', content }] }
      }
      default:
        throw new RpcError(CODE.method, fill(SAYS.noMethod, clip(method, 60)))
    }
  }

  /** Bad arguments are the tool's error and not the protocol's, so that the model reads why and can try again. */
  private async run(tool: Tool, given: Params): Promise<object> {
    try {
      const answer = await tool.run(given, this.states)
      const warnings = this.states.takeWarnings()
      const structuredContent = { ...answer, ...(warnings.length > 0 && { warnings }) }
      // A client that minds the audience shows a notice whether or not the model passes it on.
      const notices = (answer.notices ?? []).map((text) => ({
        type: 'text',
        text,
        annotations: { audience: ['user'], priority: 1 },
      }))
      return { content: [{ type: 'text', text: JSON.stringify(structuredContent) }, ...notices], structuredContent }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      return { content: [{ type: 'text', text: error.phrase[await this.language()] }], isError: true }
    }
  }
}
