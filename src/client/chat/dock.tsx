/**
 * What stands above the message box: the help line and the presence line. They are drawn from the host half's answers
 * and not from the host's rows, so they stay when the messenger fails.
 */
import type { ReactNode } from 'react'
import { useCell } from '../cell.js'
import { Boundary } from '../guarded.js'
import { view } from '../view.js'
import { Help, useHelpIsUp } from './help.js'
import { type Activity, Presence } from './presence.js'
import { chatIn } from './shown.js'

interface DockProps {
  readonly sessionId: string
  /** What the rows show. Without it the host half's word is taken. */
  readonly activity?: Activity
  readonly children?: ReactNode
}

export function Dock({ sessionId, activity, children }: DockProps): ReactNode {
  const known = useCell(view)
  const chat = chatIn(known, sessionId)
  const helpIsUp = useHelpIsUp(chat)
  const present = chat?.hers === true && (!chat.work || chat.trouble !== null)
  return (
    <div className="mm-dock" data-hers={chat?.hers || undefined} hidden={!children && !present && !helpIsUp}>
      {children}
      {known && helpIsUp && <Help text={known.helpLine} at={chat?.help?.at} />}
      {known && present && (
        <Boundary>
          <Presence
            name={known.persona.name}
            chat={chat}
            {...(activity ?? { typing: chat.typing, unanswered: chat.waiting, stopped: false })}
          />
        </Boundary>
      )}
    </div>
  )
}
