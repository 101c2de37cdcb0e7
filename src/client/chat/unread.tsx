/** What she wrote while the user was elsewhere: a mark in the sidebar, a count in the tab's title, a notification. */
import { type ReactNode, useEffect, useRef } from 'react'
import { channelOf, isCode } from '../../text/tidy/render.js'
import { call } from '../call.js'
import { cell, useCell } from '../cell.js'
import { Boundary, logFault, safely } from '../faults.js'
import { openChat } from '../host.js'
import { words } from '../language.js'
import { Avatar, IconButton } from '../pictures.js'
import { refreshView, shownChat, useView, type View } from '../view.js'

const MAX_COUNT = 99
/** Time for a tab that shows the chat to mark her reply read, before another tab would notify of it. */
const HEAD_START_MS = 1000
/** Notifications are off until the user asks for them, and the choice belongs to this browser. */
const NOTIFY_KEY = 'mianmian.notify'
const BELL_ICON = 'M4 11.5V7a4 4 0 0 1 8 0v4.5l1 1H3zM7 14.5h2'

interface SidebarProps {
  /** The sidebar is open, and not a rail of icons. */
  wide: boolean
  useSessions<T>(select: (sessions: { byId: Record<string, { running: boolean } | undefined> }) => T): T
}

/** The API is missing where the page is not a secure context, as over plain HTTP on a home network. */
const permission = (): NotificationPermission | undefined => globalThis.Notification?.permission
const mayNotify = (): boolean => permission() === 'granted' && localStorage.getItem(NOTIFY_KEY) !== null

/** Counts presses of the bell, so that every bell is drawn again. */
const bellPresses = cell(0)

async function toggleNotifications(): Promise<void> {
  if (mayNotify()) localStorage.removeItem(NOTIFY_KEY)
  else if ((await Notification.requestPermission()) === 'granted') localStorage.setItem(NOTIFY_KEY, 'on')
  bellPresses.set(bellPresses.get() + 1)
}

export function NotifyToggle(): ReactNode {
  useCell(bellPresses)
  if (!permission()) return null
  const { notify, notifyBlocked } = words().chat
  const title = permission() === 'denied' ? notifyBlocked : notify
  const isOn = mayNotify()
  const path = isOn ? BELL_ICON : `${BELL_ICON}M2 2l12 12`
  return <IconButton path={path} aria-label={notify} aria-pressed={isOn} title={title} onClick={toggleNotifications} />
}

function openUnread({ chat, at }: View['unread'][number]): void {
  // The chat may be gone, and its mark must still clear.
  call('chat.read', { chat, at }).then(refreshView, logFault)
  safely(() => openChat(chat))
}

function notify(title: string, body: string, mark: View['unread'][number]): void {
  if (!mayNotify()) return
  // A notification replaces another with the same tag, so several tabs show it once.
  const notification = new Notification(title, { body, tag: mark.chat })
  notification.onclick = () => {
    window.focus()
    openUnread(mark)
    notification.close()
  }
}

/** A bubble as one line. `start` may have been cut short, and so have lost its closing bracket. */
function previewOf(start: string): string {
  const kind = isCode(start) ? 'code' : (channelOf(start) ?? channelOf(`${start}]`))?.channel
  return kind ? words().chat.previews[kind] : start
}

/** Keeps the count in the tab's title, which the host rewrites whenever the chat or its name changes. */
function countInTitle(count: string): () => void {
  const prefix = `(${count}) `
  function mark(): void {
    if (!document.title.startsWith(prefix)) document.title = prefix + document.title
  }
  const observer = new MutationObserver(mark)
  observer.observe(document.head, { subtree: true, childList: true, characterData: true })
  mark()
  return () => {
    observer.disconnect()
    document.title = document.title.replace(/^\(\d+\+?\) /, '')
  }
}

/** She may have written when a turn ends, so a hidden tab spends one of its few polls then. */
function WatchTurns({ useSessions }: SidebarProps): null {
  const running = useSessions(({ byId }) => Object.values(byId).filter((chat) => chat?.running).length)
  const before = useRef(running)
  useEffect(() => {
    if (running < before.current) setTimeout(refreshView, HEAD_START_MS)
    before.current = running
  }, [running])
  return null
}

export function Unread(props: SidebarProps): ReactNode {
  const [view, shown] = [useView(), useCell(shownChat)]
  const unread = view?.unread.filter(({ chat }) => chat !== shown || document.hidden) ?? []
  const newest = unread.at(-1)
  const total = unread.reduce((sum, { count }) => sum + count, 0)
  const count = total > MAX_COUNT ? `${MAX_COUNT}+` : String(total)
  const name = view?.persona.name ?? ''
  const label = words().chat.unread(name, count)
  const preview = previewOf(newest?.text ?? '') || label
  const open = () => newest && openUnread(newest)

  // Undefined until the first view, as what was unread before this page loaded gets no notification.
  const notifiedUpTo = useRef<number>()
  useEffect(() => {
    if (!view) return
    if (newest && newest.at > (notifiedUpTo.current ?? newest.at)) safely(() => notify(name, preview, newest))
    notifiedUpTo.current = Math.max(notifiedUpTo.current ?? 0, newest?.at ?? 0)
  })
  useEffect(() => (total > 0 ? countInTitle(count) : undefined), [total, count])

  return (
    <>
      <Boundary>
        <WatchTurns {...props} />
      </Boundary>
      {newest && (
        <button type="button" className="mm-unread" data-mianmian="unread" aria-label={label} onClick={open}>
          <Avatar name={name} />
          <i>{count}</i>
          {props.wide && <span>{preview}</span>}
        </button>
      )}
    </>
  )
}
