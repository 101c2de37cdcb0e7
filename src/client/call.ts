/** Calls to the plugin's host half. */
import type { Infer } from '../base/shape.js'
import type { Outcome } from '../dsh/rpc/endpoint.js'
import type { Api } from '../dsh/rpc/index.js'
import type { ClientContext } from './host.js'
import { t } from './language.js'

export type Ask<Name extends keyof Api> = Infer<Api[Name]['shape']>
export type Answer<Name extends keyof Api> = Awaited<ReturnType<Api[Name]['handler']>>

type Route = (name: string, payload: unknown) => Promise<unknown>

/** Set by `connect`, before anything is drawn. */
export let host: ClientContext
let route: Promise<Route> | undefined

export function connect(ctx: ClientContext): void {
  host = ctx
  route = undefined
}

const overRpc: Route = (name, payload) => host.connection.rpc.call('/mianmian', name, payload)

const overFetch: Route = async (name, payload) => {
  const headers = { 'content-type': 'application/json' }
  // Relative to the document, so that it holds under a proxy's path prefix.
  const response = await fetch(`api/mianmian/${name}`, { method: 'POST', headers, body: JSON.stringify(payload) })
  if (!response.ok) throw new Error(`HTTP ${response.status}`)
  return response.json()
}

/** Found with a ping, so that a request which changes something is never sent twice. */
function findRoute(): Promise<Route> {
  const tried = async (candidate: Route): Promise<Route> => candidate('ping', {}).then(() => candidate)
  route ??= tried(overRpc)
    .catch(() => tried(overFetch))
    .catch((error) => {
      route = undefined
      throw error
    })
  return route
}

/** Rejects with an `Error` whose message is written for the user. */
export async function call<Name extends keyof Api>(name: Name, request: Ask<Name>): Promise<Answer<Name>> {
  const outcome = (await findRoute()
    .then((send) => send(name, request))
    .catch((cause) => {
      throw new Error(t('连不上 DSH，请稍后再试', 'DSH cannot be reached. Try again shortly.'), { cause })
    })) as Outcome
  if (!outcome.ok) throw new Error(outcome.error.message)
  return outcome.value as Answer<Name>
}
