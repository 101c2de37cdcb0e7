/** Runs the messenger for the open chat, from above the message box: the one place that a blank chat has too. */
import { type ReactNode, useEffect, useLayoutEffect } from 'react'
import { host } from '../call.js'
import { useCell } from '../cell.js'
import { refreshView, type View, view } from '../view.js'
import { CommandCard, isOurCommand, NOTICE, takeCommands } from './command.js'
import { Dock } from './dock.js'
import { useHelpIsUp } from './help.js'
import { type LogNode, nodesOf, type SessionProps, useLog } from './log.js'
import { takeRows } from './rows.js'
import { ALL_HISTORY, chatIn, pace, rowIn, threadIn, typingTime } from './shown.js'
import type { Thread } from './thread.js'
import { Greeting, Invitation } from './welcome.js'

/** The host's “Deep diving…”. */
const BUSY = '[data-chat-flow]>[role=status],[data-chat-running]'
/** The browser would scroll when a row goes. The host takes that for the user, and stops following the conversation. */
const UNANCHORED = '[data-conversation-scroll]{overflow-anchor:none}'

interface MessengerProps extends SessionProps {
  readonly onFault: () => void
}

const rowAt = (key: string): string => `[data-chat-flow-key="${CSS.escape(key)}"]`
const foldOf = (turn: number): string => `[data-step-process][data-chat-turn="${turn}"]`

/** A row's frame is the host's, and would leave a gap if it were only empty. */
function styleFor(
  { messages, hidden, bare, open, last }: Thread,
  repeats: readonly string[],
  texting: boolean,
): string {
  const quiet = open ? open !== 'host' : texting || last !== undefined
  const gone = [...[...hidden, ...repeats].map(rowAt), ...bare.map(foldOf), ...(quiet ? [BUSY] : [])]
  return gone.map((selector) => `${selector}{display:none}`).join('') + (messages.length > 0 ? UNANCHORED : '')
}

/** The rows of notices that the user would read twice: logged inside a turn and again after it, or up in the dock. */
function repeatsIn(nodes: readonly LogNode[], pinned: string | undefined): string[] {
  const repeats: string[] = []
  let said = new Set<string | undefined>()
  for (const { key, kind, data } of nodes.toReversed()) {
    if (kind === 'user' || kind === 'steering') said = new Set()
    const text = kind === 'command' && data.name === NOTICE ? data.outcome?.text : undefined
    if (text !== undefined && (text === pinned || said.has(text))) repeats.push(key)
    said.add(text)
  }
  return repeats
}

/** Moves `pace` on, and says whether she is still typing. `end` is the last row, once the chat has loaded. */
function usePacing(thread: Thread | undefined, known: View | undefined, end: number | undefined): boolean {
  const paced = useCell(pace)
  useLayoutEffect(() => {
    if (end !== undefined && pace.get() === ALL_HISTORY) pace.set({ historyEnd: end })
  })
  useLayoutEffect(() => () => pace.set(ALL_HISTORY), [])

  const { key, bubbles = [], next } = rowIn(thread, known, paced) ?? {}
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

export function Messenger(props: MessengerProps): ReactNode {
  const { onFault, sessionId, useSession } = props
  const session = useSession((all) => all)
  const log = useLog(props, (all) => all)
  const known = useCell(view)
  const nodes = nodesOf(log)
  const chat = chatIn(known, sessionId)
  const thread = threadIn(log, sessionId, known)
  const commands = nodes.filter(isOurCommand)
  const pacing = usePacing(thread, known, session.openState === 'open' ? (nodes.at(-1)?.anchorSeq ?? -1) : undefined)
  const pinned = useHelpIsUp(chat) ? known?.helpLine : undefined

  const done = commands.filter(({ data }) => data.outcome).length
  useEffect(() => {
    if (!document.hidden) refreshView()
  }, [session.running, thread?.open, thread?.messages.length, done])

  const active = thread !== undefined
  useLayoutEffect(() => (active ? takeRows(host, onFault) : undefined), [onFault, active])
  const names = [...new Set([NOTICE, ...commands.map(({ data }) => data.name)])].join()
  useLayoutEffect(() => takeCommands(host, names.split(','), onFault), [onFault, names])

  const lastCommand = commands.at(-1)
  const texting = chat?.hers === true && !chat.work
  const writing = session.running && thread?.open === 'typing' && (!chat?.trouble || chat.typing)
  const name = known?.persona.name ?? ''
  const activity = { typing: pacing || writing, unanswered: thread?.last === 'user', stopped: thread?.stopped === true }
  const opening = session.blank && (lastCommand || texting) && (
    <>
      {lastCommand && <CommandCard node={lastCommand.data} />}
      {texting && chat.greeting && <Greeting name={name} bubbles={chat.greeting} />}
      {texting && !chat.greeting && chat.onPreset && <Invitation name={name} met={chat.met} />}
    </>
  )
  return (
    <>
      {thread && <style>{styleFor(thread, repeatsIn(nodes, pinned), texting)}</style>}
      <Dock sessionId={sessionId} activity={activity}>
        {opening}
      </Dock>
    </>
  )
}
