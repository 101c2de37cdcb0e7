/**
 * Paces her reply: it is logged whole, and on screen each bubble follows after the time that it would take to type.
 *
 * Every slot works out its row while it draws, so that a row never has the host's look first. The host would take the
 * jump in height for the user scrolling, and stop following the conversation.
 */
import { useEffect, useLayoutEffect } from 'react'
import { memoOn } from '../../base/memo.js'
import { cell, useCell } from '../cell.js'
import { chatIn, useView, type View } from '../view.js'
import { type Log, nodesOf, type SessionProps, useLog } from './log.js'
import { type Message, type Thread, threadOf } from './thread.js'

/** By UTF-8 bytes, as three Latin letters take about as long as one Chinese character. */
const TYPING_MS = { least: 500, perByte: 43, most: 3000 }

export interface Row extends Message {
  /** It came while the chat was open. */
  fresh: boolean
  /** No message lies above it in the loaded part of the chat. */
  first: boolean
  /** The bubble that she is typing. */
  next?: string
}

/** Rows up to `historyEnd` were there when the chat was opened. `shown` counts the bubbles of the reply at `key`. */
type Progress = { historyEnd: number; key?: string; shown?: number }

const ALL_HISTORY: Progress = { historyEnd: Number.POSITIVE_INFINITY }
const progress = cell(ALL_HISTORY)

/** Undefined also until the host half first answers, which leaves the whole chat to the host. */
export const threadIn = memoOn((log: Log, sessionId: string, view: View | undefined): Thread | undefined => {
  const { hers = false, work = false } = chatIn(view, sessionId) ?? {}
  return view && threadOf(nodesOf(log), { ...view, name: view.persona.name, hers, work })
})

/**
 * The message at `key` as far as it shows, or undefined if the host draws it. Without `key`, the newest message. The
 * first bubble shows at once, as the model's time was its typing. So does the rest once the user has written again.
 */
export function useRow(props: SessionProps, key?: string): Row | undefined {
  const [view, paced] = [useView(), useCell(progress)]
  function select(log: Log): Row | undefined {
    const { messages = [], lastSpeaker } = threadIn(log, props.sessionId, view) ?? {}
    const message = key === undefined ? messages.at(-1) : messages.find((other) => other.key === key)
    if (!message) return undefined
    const row = { ...message, fresh: message.seq > paced.historyEnd, first: message === messages[0] }
    if (!row.fresh || message !== messages.at(-1) || lastSpeaker !== 'her' || view?.instant) return row
    const shown = (paced.key === message.key && paced.shown) || 1
    return { ...row, bubbles: message.bubbles.slice(0, shown), next: message.bubbles[shown] }
  }
  return useLog(props, select, (a, b) => JSON.stringify(a) === JSON.stringify(b))
}

/** Reveals the bubbles, and says whether she is still typing. `lastSeq` is the last row's, once the chat has loaded. */
export function usePacing(props: SessionProps, lastSeq: number | undefined): boolean {
  useLayoutEffect(() => {
    if (lastSeq !== undefined && progress.get() === ALL_HISTORY) progress.set({ historyEnd: lastSeq })
  })
  useLayoutEffect(() => () => progress.set(ALL_HISTORY), [])

  const { key, bubbles = [], next } = useRow(props) ?? {}
  const shown = bubbles.length
  useEffect(() => {
    if (next === undefined) return
    const show = (count: number): void => progress.set({ ...progress.get(), key, shown: count })
    if (document.hidden) return show(Number.POSITIVE_INFINITY)
    const typing = TYPING_MS.least + new TextEncoder().encode(next).length * TYPING_MS.perByte
    const timer = setTimeout(show, Math.min(typing, TYPING_MS.most), shown + 1)
    return () => clearTimeout(timer)
  }, [key, shown, next])
  return next !== undefined
}
