/** The host's checked channel, which refuses a foreign Origin or Host. Its raw web routes check nothing, so none is used. */
import { type Outcome, refusal } from './endpoint.js'

type Serve = (name: string, payload: unknown) => Promise<Outcome>

interface Route {
  readonly path: string
  readonly methods: readonly string[]
  readonly requestBody: 'buffered'
  fetch(request: Request): Promise<Response>
}

export interface Connection {
  readonly rpc: { handle(channel: string, serve: Serve, options: { authority: 'trusted-host' }): unknown }
  /** A host that has this no longer lets a plugin use `rpc.handle`. */
  readonly fetch?: { register(route: Route): unknown }
}

export function listen(connection: Connection, names: readonly string[], serve: Serve): void {
  if (!connection.fetch?.register) return void connection.rpc.handle('/mianmian', serve, { authority: 'trusted-host' })
  for (const name of names) {
    connection.fetch.register({
      path: `/api/mianmian/${name}`,
      methods: ['POST'],
      requestBody: 'buffered',
      async fetch(request) {
        const outcome = await request.json().then(
          (payload) => serve(name, payload),
          () => refusal('The request is not JSON'),
        )
        return Response.json(outcome)
      },
    })
  }
}
