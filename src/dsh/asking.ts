/** Our own requests to the host's model service. */
import type { HostContext, ModelRequest, Stream } from './host.js'

const ownRequests = new WeakSet<ModelRequest>()

/** Our own requests come back through `llm/stream`, and must pass it untouched. */
export const isOwnRequest = (request: ModelRequest): boolean => ownRequests.has(request)

export function callModel(ctx: HostContext, request: ModelRequest): Stream {
  const llm = ctx.get('llm')
  if (!llm) throw new Error('The host has no llm service')
  ownRequests.add(request)
  return llm.stream(request)
}
