/** Runs the messenger for the open chat, from above the message box: the one place that a blank chat has too. */
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef } from 'react'
import { useCell } from '../cell.js'
import type { ClientContext } from '../host.js'
import { refreshView, showChat, view } from '../view.js'
import { CommandCard, isOurCommand, takeCommands } from './command.js'
import type { SessionProps } from './log.js'
import { usePace } from './pace.js'
import { Presence } from './presence.js'
import { showRows, takeRows } from './rows.js'
import { type Thread, threadOf } from './thread.js'

/** The host's “Deep diving…”. */
const BUSY = '[data-chat-flow]>[role=status]'

interface MessengerProps extends SessionProps {
  readonly ctx: ClientContext
  readonly onFault: () => void
}

/** A row's frame is the host's, and would leave a gap if it were only empty. */
function hiding({ hidden, open }: Thread, texting: boolean): string {
  const rows = hidden.map((key) => `[data-chat-flow-key="${CSS.escape(key)}"]`)
  const quiet = open ? open !== 'host' : texting
  return `${[...rows, ...(quiet ? [BUSY] : [])].join()}{display:none}`
}

export function Messenger({ ctx, onFault, sessionId, useSession }: MessengerProps): ReactNode {
  const log = useSession((session) => session.chat)
  const running = useSession((session) => session.running)
  const blank = useSession((session) => session.blank)
  const loaded = useSession((session) => session.openState === 'open')
  const known = useCell(view)
  const chat = known?.chat?.id === sessionId ? known.chat : undefined
  const { hers = false, work = false } = chat ?? {}

  const nodes = useMemo(() => log.order.flatMap((key) => log.nodes.get(key) ?? []), [log])
  const thread = useMemo(
    () => known && threadOf(nodes, { ...known, name: known.persona.name, hers, work }),
    [nodes, known, hers, work],
  )

  const historyEnd = useRef<number>()
  if (loaded) historyEnd.current ??= nodes.at(-1)?.anchorSeq ?? -1
  const isFresh = (seq = -1): boolean => seq > (historyEnd.current ?? seq)
  // What she has yet to send shows at once when the user writes, as it lies above their message.
  const newest = thread?.last === 'her' ? thread.messages.at(-1) : undefined
  const pace = usePace(newest, !isFresh(newest?.seq) || document.hidden || known?.instant === true)

  useEffect(() => {
    showChat(sessionId)
    return () => showChat(undefined)
  }, [sessionId])

  const commands = nodes.filter(isOurCommand)
  const progress = `${running} ${thread?.open} ${thread?.messages.length} ${commands.at(-1)?.data.outcome && commands.length}`
  useEffect(() => {
    if (!document.hidden) refreshView()
  }, [progress])

  const active = thread !== undefined
  useLayoutEffect(() => (active ? takeRows(ctx, onFault) : undefined), [ctx, onFault, active])
  useLayoutEffect(() =>
    showRows(
      (thread?.messages ?? []).map((message) => ({
        ...message,
        bubbles: message.key === pace?.key ? message.bubbles.slice(0, pace.shown) : message.bubbles,
        fresh: isFresh(message.seq),
      })),
    ),
  )

  const names = [...new Set(commands.map(({ data }) => data.name))].join()
  useLayoutEffect(() => (names ? takeCommands(ctx, names.split(','), onFault) : undefined), [ctx, onFault, names])

  const lastCommand = blank && commands.at(-1)
  const texting = hers && !work
  return (
    <div className="mm-dock" hidden={!lastCommand && !texting}>
      {thread && <style>{hiding(thread, texting)}</style>}
      {lastCommand && <CommandCard node={lastCommand.data} />}
      {known && chat && texting && (
        <Presence
          name={known.persona.name}
          chat={chat}
          typing={pace !== undefined || (running && thread?.open === 'typing')}
          unanswered={thread?.last === 'user'}
        />
      )}
    </div>
  )
}
