/** Browser notifications. They are off until the user asks for them, and the choice belongs to this browser. */
import type { ReactNode } from 'react'
import { cell, useCell } from '../cell.js'
import { t } from '../language.js'
import { IconButton } from './icon-button.js'

const CHOICE = 'mianmian.notify'
const BELL = 'M4 11.5V7a4 4 0 0 1 8 0v4.5l1 1H3zM7 14.5h2'

const changes = cell(0)

/** The API is missing where the page is not a secure context, as over plain HTTP on a home network. */
const permission = (): NotificationPermission | undefined => globalThis.Notification?.permission

const isOn = (): boolean => permission() === 'granted' && localStorage.getItem(CHOICE) !== null

async function toggle(): Promise<void> {
  if (isOn()) localStorage.removeItem(CHOICE)
  else if ((await Notification.requestPermission()) === 'granted') localStorage.setItem(CHOICE, 'on')
  changes.set(changes.get() + 1)
}

/** One with the same `tag` replaces it, so several tabs show it once. */
export function notify(title: string, body: string, tag: string, open: () => void): void {
  if (!isOn()) return
  const notification = new Notification(title, { body, tag })
  notification.onclick = () => {
    window.focus()
    open()
    notification.close()
  }
}

export function NotifyToggle(): ReactNode {
  useCell(changes)
  if (!permission()) return null
  const on = isOn()
  const label = t('新消息通知', 'Notify me of new messages')
  const blocked =
    permission() === 'denied' && t('浏览器禁止了本站的通知', 'The browser blocks notifications from this site')
  return (
    <IconButton aria-label={label} aria-pressed={on} title={blocked || label} onClick={toggle}>
      <path d={on ? BELL : `${BELL}M2 2l12 12`} />
    </IconButton>
  )
}
