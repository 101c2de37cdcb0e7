/** Calls to the plugin's host half, typed by its table of endpoints. */
import type { Infer } from '../base/shape.js'
import type { Outcome } from '../dsh/rpc/endpoint.js'
import type { Api as PluginApi } from '../dsh/rpc/index.js'
import type { phoneEndpoints } from '../dsh-phone/endpoints.js'
import { host } from './host.js'
import { words } from './language.js'

type Api = PluginApi & typeof phoneEndpoints
export type Route = keyof Api
export type Payload<Name extends Route> = Infer<Api[Name]['shape']>
export type Answer<Name extends Route> = Awaited<ReturnType<Api[Name]['handler']>>

type Transport = (name: Route, payload: unknown) => Promise<unknown>

/** DSH 0.1.0 gives a plugin an RPC channel. */
const overRpc: Transport = (name, payload) => host.connection.rpc.call('/mianmian', name, payload)

/** Later hosts give it HTTP routes. */
const overFetch: Transport = async (name, payload) => {
  const headers = { 'content-type': 'application/json' }
  // Relative to the document, so that it works under a proxy's path prefix.
  const response = await fetch(`api/mianmian/${name}`, { method: 'POST', headers, body: JSON.stringify(payload) })
  if (!response.ok) throw new Error(`HTTP ${response.status}`)
  return response.json()
}

let transport: Transport | undefined

/** The transport is found with a ping, so that a request which changes something is never sent twice. */
const send: Transport = async (name, payload) => {
  const ping = (candidate: Transport) => candidate('ping', {}).then(() => candidate)
  transport ??= await ping(overRpc).catch(() => ping(overFetch))
  return transport(name, payload)
}

/** `path` is that of the field at fault, if the refusal is of one. The message does not name the field. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly path?: string,
  ) {
    super(message)
  }
}

/** Rejects with an `Error` whose message is written for the user. */
export async function call<Name extends Route>(name: Name, payload: Payload<Name>): Promise<Answer<Name>> {
  const outcome = (await send(name, payload).catch((cause) => {
    throw new Error(words().page.unreachable, { cause })
  })) as Outcome
  if (outcome.ok) return outcome.value as Answer<Name>
  const [, path, message = outcome.error.message] = /^([^\0]*)\0(.*)/s.exec(outcome.error.message) ?? []
  throw new Refusal(message, path)
}
