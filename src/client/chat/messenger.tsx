/** Runs the messenger for the open chat, from above the message box: the one place that a blank chat has too. */
import { type ReactNode, useEffect, useLayoutEffect } from 'react'
import { useCell } from '../cell.js'
import type { ClientContext } from '../host.js'
import { refreshView, showChat, type View, view } from '../view.js'
import { CommandCard, isOurCommand, NOTICE, takeCommands } from './command.js'
import type { Session, SessionProps } from './log.js'
import { Presence } from './presence.js'
import { takeRows } from './rows.js'
import { ALL_HISTORY, chatIn, nodesOf, pace, rowIn, threadIn, typingTime } from './shown.js'
import type { Thread } from './thread.js'

/** The host's “Deep diving…”. */
const BUSY = '[data-chat-flow]>[role=status]'
/** The browser would scroll when a row goes. The host takes that for the user, and stops following the conversation. */
const UNANCHORED = '[data-conversation-scroll]{overflow-anchor:none}'

interface MessengerProps extends SessionProps {
  readonly ctx: ClientContext
  readonly onFault: () => void
}

/** A row's frame is the host's, and would leave a gap if it were only empty. */
function styleFor({ messages, hidden, open, last }: Thread, texting: boolean): string {
  const rows = hidden.map((key) => `[data-chat-flow-key="${CSS.escape(key)}"]`)
  const quiet = open ? open !== 'host' : texting || last !== undefined
  const rules = [...rows, ...(quiet ? [BUSY] : [])].map((selector) => `${selector}{display:none}`)
  return [...rules, messages.length > 0 ? UNANCHORED : ''].join('')
}

/** Moves `pace` on, and says whether she is still typing. */
function usePacing(session: Session, known: View | undefined): boolean {
  const paced = useCell(pace)
  const loaded = session.openState === 'open'
  useLayoutEffect(() => {
    if (loaded && pace.get() === ALL_HISTORY) pace.set({ historyEnd: nodesOf(session.chat).at(-1)?.anchorSeq ?? -1 })
  })
  useLayoutEffect(() => () => pace.set(ALL_HISTORY), [])

  const { key, bubbles = [], next } = rowIn(session, known, paced) ?? {}
  const shown = bubbles.length
  useEffect(() => {
    if (next === undefined) return
    const show = (count: number): void => pace.set({ ...pace.get(), key, shown: count })
    if (document.hidden) return show(Number.POSITIVE_INFINITY)
    const timer = setTimeout(show, typingTime(next), shown + 1)
    return () => clearTimeout(timer)
  }, [key, shown, next])
  return next !== undefined
}

export function Messenger({ ctx, onFault, sessionId, useSession }: MessengerProps): ReactNode {
  const session = useSession((all) => all)
  const known = useCell(view)
  const chat = chatIn(known, sessionId)
  const thread = threadIn(session, known)
  const commands = nodesOf(session.chat).filter(isOurCommand)
  const pacing = usePacing(session, known)

  useEffect(() => {
    showChat(sessionId)
    return () => showChat(undefined)
  }, [sessionId])

  const done = commands.filter(({ data }) => data.outcome).length
  useEffect(() => {
    if (!document.hidden) refreshView()
  }, [session.running, thread?.open, thread?.messages.length, done])

  const active = thread !== undefined
  useLayoutEffect(() => (active ? takeRows(ctx, onFault) : undefined), [ctx, onFault, active])
  const names = [...new Set([NOTICE, ...commands.map(({ data }) => data.name)])].join()
  useLayoutEffect(() => takeCommands(ctx, names.split(','), onFault), [ctx, onFault, names])

  const lastCommand = session.blank && commands.at(-1)
  const texting = chat?.hers === true && !chat.work
  return (
    <div className="mm-dock" hidden={!lastCommand && !texting}>
      {thread && <style>{styleFor(thread, texting)}</style>}
      {lastCommand && <CommandCard node={lastCommand.data} />}
      {known && texting && (
        <Presence
          name={known.persona.name}
          chat={chat}
          typing={pacing || (session.running && thread?.open === 'typing')}
          unanswered={thread?.last === 'user'}
        />
      )}
    </div>
  )
}
