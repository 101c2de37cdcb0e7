/** The view: what the host half last said about her and about the open chat. One poll serves every slot. */
import { type Answer, call } from './call.js'
import { cell, useCell } from './cell.js'
import { language } from './language.js'
import { poll } from './poll.js'

export type View = Answer<'chat.view'>
export type ChatView = NonNullable<View['chat']>

/** Milliseconds between polls. A change in the open chat's log prompts one at once. */
const INTERVAL = { awaitingReply: 1500, otherwise: 5000 }
/** A page that is left untouched this long is not being read: its user may be writing from a phone. */
const IDLE_AFTER = 60_000
const INPUT_EVENTS = ['pointerdown', 'keydown', 'input', 'wheel']

/** Keeps its last value while the host cannot be reached. Undefined until the first answer. */
const currentView = cell<View | undefined>(undefined)
/** False from a failed poll until one succeeds. */
export const reachable = cell(true)
/** The id of the chat that is on screen. */
export const shownChat = cell<string | undefined>(undefined)

let lastInputAt = performance.now()
let faulted = false
let pollSoon: (() => void) | undefined

/** The view's chat may still be the one that was open before. */
export const chatIn = (view: View | undefined, id: string): ChatView | null =>
  view?.chat?.id === id ? view.chat : null

export const useView = (): View | undefined => useCell(currentView)

/** Call it after a change that the chat should show, such as a switch of character. */
export const refreshView = (): void => pollSoon?.()

/** Tells the host half that a component could not be drawn, so that `/mianmian-status` names the page as failed. */
export function noteFault(): void {
  faulted = true
  refreshView()
}

const isIdle = (): boolean => performance.now() - lastInputAt > IDLE_AFTER

function onInput(): void {
  if (isIdle()) refreshView()
  lastInputAt = performance.now()
}

async function fetchView(signal: AbortSignal): Promise<void> {
  const request = { chat: shownChat.get(), looking: !document.hidden, idle: isIdle(), faulted, language: language() }
  const fetched = await call('chat.view', request).catch(() => undefined)
  if (signal.aborted) return
  reachable.set(fetched !== undefined)
  if (!fetched) return
  // Decided only now, as the user may have left the chat while the request was on its way.
  const read = document.hidden ? undefined : fetched.unread.find(({ chat }) => chat === shownChat.get())
  const view = { ...fetched, unread: fetched.unread.filter((mark) => mark !== read) }
  if (JSON.stringify(view) !== JSON.stringify(currentView.get())) currentView.set(view)
  // If this fails, the next poll brings the unread mark again.
  if (read) await call('chat.read', { chat: read.chat, at: read.at }).catch(() => {})
}

/** Keeps the view fresh until the returned function is called. */
export function watchView(): () => void {
  const watching = new AbortController()
  const { signal } = watching
  const interval = () => (currentView.get()?.chat?.waiting ? INTERVAL.awaitingReply : INTERVAL.otherwise)
  pollSoon = poll(() => fetchView(signal), interval, signal)
  for (const type of INPUT_EVENTS) document.addEventListener(type, onInput, { capture: true, passive: true, signal })
  return () => {
    watching.abort()
    currentView.set(undefined)
  }
}
