/** Serves the browser half. A profile with no web app has no `connection`, and then nothing is served. */

import { object } from '../../base/shape.js'
import { safely } from '../faults.js'
import type { Runtime } from '../runtime.js'
import { chatEndpoints } from './chat.js'
import { answer, type Endpoint, endpoint, failure, type Outcome } from './endpoint.js'
import { messengerOf } from './messenger.js'
import { pageEndpoints } from './page.js'
import { voiceEndpoints } from './voice.js'

type Serve = (name: string, payload: unknown) => Promise<Outcome>

/** The host's checked channel, which refuses a foreign Origin or Host. Its raw web routes check nothing: use none. */
interface Connection {
  readonly rpc: { handle(channel: string, serve: Serve, options: { authority: 'trusted-host' }): unknown }
  /** A host that has this no longer lets a plugin use `rpc.handle`. */
  readonly fetch?: { register(route: object): unknown }
}

/** A name is one segment of a URL: letters, digits and dots. */
const endpoints = {
  /** Lets the browser find out which of the host's two channels is in use. */
  ping: endpoint(object({}), () => true),
  ...chatEndpoints,
  ...pageEndpoints,
  ...voiceEndpoints,
}

/** The browser half imports this as a type, so a call and its handler cannot drift apart. */
export type Api = typeof endpoints

function listen(connection: Connection, names: string[], serve: Serve): void {
  if (!connection.fetch?.register) return void connection.rpc.handle('/mianmian', serve, { authority: 'trusted-host' })
  for (const name of names) {
    connection.fetch.register({
      path: `/api/mianmian/${name}`,
      methods: ['POST'],
      requestBody: 'buffered',
      async fetch(request: Request) {
        const outcome = await request.json().then(
          (payload) => serve(name, payload),
          () => failure('The request is not JSON'),
        )
        return Response.json(outcome)
      },
    })
  }
}

/** `more`: routes of other parts of the plugin. The host takes all of a plugin's routes in one registration. */
export function registerRpc(runtime: Runtime, more: Record<string, Endpoint>): void {
  const all = { ...endpoints, ...more }
  messengerOf(runtime).watch()
  runtime.ctx.inject<{ connection: Connection }>(['connection'], ({ connection }) => {
    safely(() => listen(connection, Object.keys(all), (name, payload) => answer(all, runtime, name, payload)))
  })
}
