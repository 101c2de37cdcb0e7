/** The messenger: her chats as texting. It runs above the message box, the one place that a blank chat has too. */
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useState } from 'react'
import { Boundary, guarded } from '../faults.js'
import { addToSlot, host } from '../host.js'
import { words } from '../language.js'
import { chatIn, refreshView, shownChat, useView, watchView } from '../view.js'
import { Greeting } from './bubble.js'
import { CommandCard, isOurCommand, repeatedNotices, useCommandCards } from './command.js'
import { Attach, Send, WatchSending } from './composer.js'
import { Dock, useHelpLine } from './dock.js'
import { nodesOf, type SessionProps, useLog } from './log.js'
import { threadIn, usePacing } from './pacing.js'
import { replaceRows } from './rows.js'
import type { Thread } from './thread.js'
import { Unread } from './unread.js'

/** The host's plan, goal and queue strips are joined to the message box, so the dock must come before them. */
const DOCK_ORDER = -10
/** The host's “Deep diving…”. */
const BUSY_LINE = '[data-chat-flow]>[role=status],[data-chat-running]'
/** The browser would scroll when a row goes. The host takes that for the user, and stops following the conversation. */
const NO_SCROLL_ANCHOR = '[data-conversation-scroll]{overflow-anchor:none}'

/** Rows are hidden by CSS, because a row's frame is the host's and would leave a gap if it were only empty. */
function hidingStyle(thread: Thread, repeats: readonly string[], isTexting: boolean): string {
  const hidesBusyLine = thread.running ? thread.running !== 'host' : isTexting || thread.lastSpeaker !== undefined
  const selectors = [
    ...[...thread.hidden, ...repeats].map((key) => `[data-chat-flow-key="${CSS.escape(key)}"]`),
    ...thread.emptyFolds.map((turn) => `[data-step-process][data-chat-turn="${turn}"]`),
    ...(hidesBusyLine ? [BUSY_LINE] : []),
  ]
  const rules = selectors.map((selector) => `${selector}{display:none}`).join('')
  return thread.messages.length > 0 ? rules + NO_SCROLL_ANCHOR : rules
}

function Messenger({ onFault, ...props }: SessionProps & { onFault: () => void }): ReactNode {
  const { sessionId } = props
  const session = props.useSession((all) => all)
  const log = useLog(props, (all) => all)
  const view = useView()
  const chat = chatIn(view, sessionId)
  const helpLine = useHelpLine(sessionId)
  const nodes = nodesOf(log)
  const thread = threadIn(log, sessionId, view)
  const commands = nodes.filter(isOurCommand)
  const isPacing = usePacing(props, session.openState === 'open' ? (nodes.at(-1)?.anchorSeq ?? -1) : undefined)

  const finishedCommands = commands.filter(({ data }) => data.outcome).length
  useEffect(() => {
    if (!document.hidden) refreshView()
  }, [session.running, thread?.running, thread?.messages.length, finishedCommands])

  const hasThread = thread !== undefined
  useLayoutEffect(() => (hasThread ? replaceRows(onFault) : undefined), [onFault, hasThread])
  useCommandCards(commands, onFault)

  const name = view?.persona.name ?? ''
  const lastCommand = commands.at(-1)
  const isTexting = chat?.hers === true && !chat.work
  const typing = isPacing || (session.running && thread?.running === 'typing' && (!chat?.trouble || chat.typing))
  const activity = { typing, unanswered: thread?.lastSpeaker === 'user', stopped: thread?.stopped }
  // The host shows no rows in a blank chat, so these go in the dock.
  const opening = session.blank && (lastCommand || isTexting) && (
    <>
      {lastCommand && <CommandCard node={lastCommand.data} />}
      {isTexting && <Greeting sessionId={sessionId} />}
      {isTexting && !chat.greeting && chat.onPreset && (
        <p className="mm-invitation" data-mianmian="invitation">
          {chat.met ? words().chat.invitationAgain(name) : words().chat.invitation(name)}
        </p>
      )}
    </>
  )
  return (
    <>
      {thread && <style>{hidingStyle(thread, repeatedNotices(nodes, helpLine), isTexting)}</style>}
      <Dock sessionId={sessionId} activity={activity} opening={opening} />
    </>
  )
}

/** After a fault in any row the host draws its own rows, until the chat is next opened. The dock stays. */
function OpenChat(props: SessionProps): ReactNode {
  const { sessionId } = props
  const [failed, setFailed] = useState(false)
  const onFault = useCallback(() => setFailed(true), [])
  useEffect(() => {
    shownChat.set(sessionId)
    return () => shownChat.set(undefined)
  }, [sessionId])
  return (
    <>
      <Boundary>
        <WatchSending {...props} />
      </Boundary>
      <Boundary onFault={onFault}>{!failed && <Messenger {...props} onFault={onFault} />}</Boundary>
      {failed && <Dock sessionId={sessionId} />}
    </>
  )
}

export function registerChat(): void {
  host.effect(watchView)
  host.effect(() => shownChat.subscribe(refreshView))
  addToSlot({ name: 'conversation.input.dock', id: 'mianmian', order: DOCK_ORDER }, guarded(OpenChat))
  addToSlot({ name: 'conversation.input.left', id: 'mianmian' }, guarded(Attach))
  addToSlot({ name: 'conversation.input.right', id: 'mianmian' }, guarded(Send))
  addToSlot({ name: 'sidebar.footer.action', id: 'mianmian' }, guarded(Unread))
}
