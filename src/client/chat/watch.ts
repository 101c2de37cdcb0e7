/** Asks for the view again when the user has done something in the open chat that the host half may answer at once. */
import { useEffect, useRef } from 'react'
import { refreshView } from '../view.js'
import { hasDraft, type SessionProps } from './log.js'

/** The box is emptied before the host has the message, so the view is asked for after each of these milliseconds. */
const AFTER_SENDING = [300, 1200]

/** A message sent during a work answer is in no row yet, but may have raised the help line. */
export function WatchSending({ useInput }: SessionProps): null {
  const queued = useInput((input) => input?.queue?.length)
  useEffect(() => {
    if (!document.hidden) refreshView()
  }, [queued])

  const written = useInput(hasDraft)
  const wasWritten = useRef(written)
  useEffect(() => {
    if (wasWritten.current && !written) for (const ms of AFTER_SENDING) setTimeout(refreshView, ms)
    wasWritten.current = written
  }, [written])
  return null
}
