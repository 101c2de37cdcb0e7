/** The browser half. A service named in `inject` that the host lacks would stop the whole app, so only two are. */
import { connect } from './call.js'
import { registerChat } from './chat/index.js'
import { safely } from './guarded.js'
import type { ClientContext } from './host.js'
import { registerPage } from './page/index.js'
import { addStyle } from './style.js'

export const inject = ['slots', 'connection']

const registerStyle = (ctx: ClientContext): void => void ctx.effect(addStyle)

export function apply(ctx: ClientContext): void {
  for (const part of [connect, registerStyle, registerChat, registerPage]) safely(() => part(ctx))
}
