/**
 * While a turn runs on DSH 0.1.0, the host's Send button is Stop, and a second line sent with it would cancel the answer.
 * This one takes its place while there is something to send. Later hosts do that themselves, and there the style sheet
 * never shows it: it only marks the moment after sending, in which Stop takes no tap.
 */
import { type ReactNode, useEffect, useState } from 'react'
import { useCell } from '../cell.js'
import { t } from '../language.js'
import { view } from '../view.js'
import { hasDraft, type SessionProps } from './log.js'
import { chatIn } from './shown.js'

/** The second tap of a double tap must not land on Stop. */
const DOUBLE_TAP = 450

interface SendProps extends SessionProps {
  readonly inputActions?: { submit(): void }
}

export function Send({ sessionId, useSession, useInput, inputActions }: SendProps): ReactNode {
  const chat = chatIn(useCell(view), sessionId)
  const running = useSession((session) => session.running)
  const written = useInput(hasDraft)
  const [lately, setLately] = useState(written)
  useEffect(() => {
    if (written) return setLately(true)
    const timer = setTimeout(setLately, DOUBLE_TAP, false)
    return () => clearTimeout(timer)
  }, [written])

  if (!inputActions || !running || !chat?.hers || !(written || lately)) return null
  return (
    <button
      type="button"
      className="mm-send"
      data-mianmian="send"
      aria-label={t('发送消息', 'Send message')}
      disabled={!written}
      // The message box keeps the focus, so a phone's keyboard stays up.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => inputActions.submit()}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M8 15V2.5M2 7.5l6-5.6 6 5.6" />
      </svg>
    </button>
  )
}
