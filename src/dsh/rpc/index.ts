/** Serves the browser half. A profile with no web app has no `connection`, and then nothing is served. */
import { object } from '../../base/shape.js'
import { phoneEndpoints } from '../../phone/endpoints.js'
import type { Runtime } from '../runtime.js'
import { type Connection, listen } from './channel.js'
import { chatEndpoints } from './chat.js'
import { answer, endpoint } from './endpoint.js'
import { watchGreetings } from './greeting.js'
import { watchHelp } from './help.js'
import { pageEndpoints } from './page.js'
import { countUnread } from './unread.js'

const endpoints = {
  /** Lets the browser find out which of the host's two channels is in use. */
  ping: endpoint(object({}), () => true),
  ...chatEndpoints,
  ...pageEndpoints,
  ...phoneEndpoints,
}

/** The browser half imports this as a type, so a call and its handler cannot drift apart. */
export type Api = typeof endpoints

export function registerRpc(runtime: Runtime): void {
  countUnread(runtime)
  watchHelp(runtime)
  watchGreetings(runtime)
  runtime.ctx.inject<{ connection: Connection }>(['connection'], ({ connection }) => {
    const serve = (name: string, payload: unknown) => answer(endpoints, runtime, name, payload)
    runtime.safely(() => listen(connection, Object.keys(endpoints), serve), undefined)
  })
}
