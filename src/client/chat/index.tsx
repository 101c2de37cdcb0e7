/** The messenger: her chats as texting, and every other chat as the host has it. */
import { type ReactNode, useCallback, useState } from 'react'
import { guarded } from '../guarded.js'
import { type ClientContext, fill } from '../host.js'
import { addStyle } from '../style.js'
import { watchView } from '../view.js'
import bubbles from './bubbles.css'
import style from './chat.css'
import type { SessionProps } from './log.js'
import { Messenger } from './messenger.js'
import { connectReplies } from './reply.js'
import { Send } from './send.js'
import { type SidebarProps, Unread } from './unread.js'

/** The plan, goal and queue strips lean on the message box, so nothing may come between. */
const ABOVE_THE_HOSTS = -10

export function registerChat(ctx: ClientContext): void {
  /** After a fault in any row the messenger goes, and with it all that it took over, until the chat is next opened. */
  function Dock(props: SessionProps): ReactNode {
    const [failed, setFailed] = useState(false)
    const onFault = useCallback(() => setFailed(true), [])
    return failed ? null : <Messenger {...props} ctx={ctx} onFault={onFault} />
  }
  const Mark = (props: SidebarProps): ReactNode => <Unread {...props} ctx={ctx} />

  ctx.effect(() => addStyle(style + bubbles))
  ctx.effect(watchView)
  connectReplies(ctx)
  fill(ctx, { name: 'conversation.input.dock', id: 'mianmian', order: ABOVE_THE_HOSTS }, guarded(Dock))
  fill(ctx, { name: 'conversation.input.right', id: 'mianmian' }, guarded(Send))
  fill(ctx, { name: 'sidebar.footer.action', id: 'mianmian' }, guarded(Mark))
}
