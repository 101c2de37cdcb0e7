/** What the host half last said about her and about the open chat. One poll serves the whole page. */
import { type Answer, call } from './call.js'
import { cell } from './cell.js'
import { isChinese } from './language.js'
import { type Poll, poll } from './poll.js'

export type View = Answer<'chat.view'>

/** Milliseconds between polls. A change in the open chat's log prompts one at once. */
const EVERY = { waiting: 1500, idle: 5000 }
/** A page that was left open is not one that is being read: its user may be writing from a phone. */
const IDLE_AFTER = 60_000
const TOUCHES = ['pointerdown', 'keydown', 'input', 'wheel']

/** Stays as it was while the host cannot be reached, and undefined if it never could. */
export const view = cell<View | undefined>(undefined)

/** False from a failed poll until one succeeds. */
export const reachable = cell(true)

/** The chat that the messenger is running in. */
export const shownChat = cell<string | undefined>(undefined)

let touchedAt = performance.now()
let faulted = false
let polling: Poll | undefined

/** Call it after a change that the chat should show, such as a switch of role. */
export const refreshView = (): void => polling?.now()

/** Tells the host half that a part of the page could not be drawn, so that `/mianmian-status` names it. */
export function noteFault(): void {
  faulted = true
  refreshView()
}

export function showChat(chat: string | undefined): void {
  shownChat.set(chat)
  refreshView()
}

const isIdle = (): boolean => performance.now() - touchedAt > IDLE_AFTER

function touched(): void {
  const back = isIdle()
  touchedAt = performance.now()
  if (back) refreshView()
}

async function ask(): Promise<void> {
  const next = await call('chat.view', {
    chat: shownChat.get(),
    looking: !document.hidden,
    idle: isIdle(),
    faulted,
    language: isChinese() ? 'zh' : 'en',
  }).catch(() => undefined)
  if (!polling) return
  reachable.set(next !== undefined)
  if (!next) return
  // Decided when the answer is here: the user may have left the chat while the request was on its way.
  const read = document.hidden ? undefined : next.unread.find(({ chat }) => chat === shownChat.get())
  const shown = { ...next, unread: next.unread.filter((mark) => mark !== read) }
  if (JSON.stringify(shown) !== JSON.stringify(view.get())) view.set(shown)
  // If this fails, the next poll brings the mark again.
  if (read) await call('chat.read', { chat: read.chat, at: read.at }).catch(() => {})
}

export function watchView(): () => void {
  polling = poll(ask, () => (view.get()?.chat?.waiting ? EVERY.waiting : EVERY.idle))
  for (const type of TOUCHES) document.addEventListener(type, touched, { capture: true, passive: true })
  return () => {
    for (const type of TOUCHES) document.removeEventListener(type, touched, { capture: true })
    polling?.stop()
    polling = undefined
    view.set(undefined)
  }
}
