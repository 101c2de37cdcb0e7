/** The messenger: her chats as texting, and every other chat as the host has it. */
import { type ReactNode, useCallback, useEffect, useState } from 'react'
import { Boundary, guarded } from '../guarded.js'
import { type ClientContext, fill } from '../host.js'
import { showChat, watchView } from '../view.js'
import { Attach } from './attach.js'
import { Dock } from './dock.js'
import type { SessionProps } from './log.js'
import { Messenger } from './messenger.js'
import { Send } from './send.js'
import { Unread } from './unread.js'
import { WatchSending } from './watch.js'

/** The plan, goal and queue strips lean on the message box, so nothing may come between. */
const ABOVE_THE_HOSTS = -10

/** After a fault in any row the host has its rows back, until the chat is next opened. The dock stays. */
function OpenChat(props: SessionProps): ReactNode {
  const { sessionId } = props
  const [failed, setFailed] = useState(false)
  const onFault = useCallback(() => setFailed(true), [])
  useEffect(() => {
    showChat(sessionId)
    return () => showChat(undefined)
  }, [sessionId])
  return (
    <>
      <Boundary>
        <WatchSending {...props} />
      </Boundary>
      {failed ? (
        <Dock sessionId={sessionId} />
      ) : (
        <Boundary onFault={onFault}>
          <Messenger {...props} onFault={onFault} />
        </Boundary>
      )}
    </>
  )
}

export function registerChat(ctx: ClientContext): void {
  ctx.effect(watchView)
  fill(ctx, { name: 'conversation.input.dock', id: 'mianmian', order: ABOVE_THE_HOSTS }, guarded(OpenChat))
  fill(ctx, { name: 'conversation.input.left', id: 'mianmian' }, guarded(Attach))
  fill(ctx, { name: 'conversation.input.right', id: 'mianmian' }, guarded(Send))
  fill(ctx, { name: 'sidebar.footer.action', id: 'mianmian' }, guarded(Unread))
}
