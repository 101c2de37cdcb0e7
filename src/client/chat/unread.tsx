/** What she wrote while the user was elsewhere: a mark in the sidebar, a count in the tab's title, a notification. */
import { type ReactNode, useEffect, useRef } from 'react'
import { Avatar } from '../avatar.js'
import { call, host } from '../call.js'
import { useCell } from '../cell.js'
import { Boundary, report, safely } from '../guarded.js'
import { openChat } from '../host.js'
import { t } from '../language.js'
import { refreshView, shownChat, type View, view } from '../view.js'
import { notify } from './notify.js'
import { previewOf } from './preview.js'

const COUNT = /^\(\d+\+?\) /
const MOST = 99
/** Milliseconds for a tab that shows the chat to mark her reply read, before another tab would notify of it. */
const HEAD_START = 1000

interface Sessions {
  readonly byId: Readonly<Record<string, { readonly running: boolean } | undefined>>
}

interface SidebarProps {
  /** The sidebar is open, and not a rail of icons. */
  readonly wide: boolean
  useSessions<T>(select: (sessions: Sessions) => T): T
}

/** The host writes the title anew whenever the chat or its name changes. */
function markTitle(count: string): () => void {
  const mark = (): void => {
    if (!document.title.startsWith(`(${count}) `)) document.title = `(${count}) ${document.title}`
  }
  const observer = new MutationObserver(mark)
  observer.observe(document.head, { subtree: true, childList: true, characterData: true })
  mark()
  return () => {
    observer.disconnect()
    document.title = document.title.replace(COUNT, '')
  }
}

/** The end of a turn is when she may have written, so a hidden tab spends one of its few polls then. */
function WatchTurns({ useSessions }: SidebarProps): null {
  const running = useSessions(({ byId }) => Object.values(byId).filter((chat) => chat?.running).length)
  const ran = useRef(running)
  useEffect(() => {
    if (running < ran.current) setTimeout(refreshView, HEAD_START)
    ran.current = running
  }, [running])
  return null
}

function Mark({ wide }: SidebarProps): ReactNode {
  const known = useCell(view)
  const current = useCell(shownChat)
  const unread = known?.unread.filter(({ chat }) => chat !== current || document.hidden) ?? []
  const newest = unread.at(-1)
  const total = unread.reduce((sum, { count }) => sum + count, 0)
  const count = total > MOST ? `${MOST}+` : String(total)
  const name = known?.persona.name ?? ''
  const label = t(`${name}：${count} 条未读消息`, `${name}: ${count} unread`)
  const preview = previewOf(newest?.text ?? '') || label

  function open({ chat, at }: View['unread'][number]): void {
    // The chat may be gone, and its mark must still clear.
    call('chat.read', { chat, at }).then(refreshView, report)
    safely(() => openChat(host, chat))
  }

  // What was unread before this page loaded is not news.
  const told = useRef<number>()
  useEffect(() => {
    if (!known) return
    if (newest && newest.at > (told.current ?? newest.at))
      safely(() => notify(name, preview, newest.chat, () => open(newest)))
    told.current = Math.max(told.current ?? 0, newest?.at ?? 0)
  })

  useEffect(() => (total > 0 ? markTitle(count) : undefined), [total, count])

  if (!newest) return null
  return (
    <button type="button" className="mm-unread" data-mianmian="unread" aria-label={label} onClick={() => open(newest)}>
      <Avatar name={name} />
      <i>{count}</i>
      {wide && <span>{preview}</span>}
    </button>
  )
}

export function Unread(props: SidebarProps): ReactNode {
  return (
    <>
      <Boundary>
        <WatchTurns {...props} />
      </Boundary>
      <Mark {...props} />
    </>
  )
}
