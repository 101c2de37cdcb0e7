/** The messenger's rows. They stand in for the host's own, and hand back to it every row that is not texting. */
import { memo, type ReactNode } from 'react'
import { Avatar } from '../avatar.js'
import { useCell } from '../cell.js'
import { guarded } from '../guarded.js'
import { type ClientContext, fill } from '../host.js'
import { useLanguage } from '../language.js'
import { view } from '../view.js'
import { Bubble, Words } from './bubble.js'
import type { LogNode, SessionProps } from './log.js'
import { isSame, pace, type Row, rowIn } from './shown.js'
import { dividerText } from './time.js'

const SLOT = 'conversation.chat.node'
const KINDS = ['user', 'steering', 'assistant-step']
const AHEAD_OF_THE_HOST = -10

interface RowProps extends SessionProps {
  readonly node: LogNode
  /** A host that draws a step in parts asks for its reasoning separately. */
  readonly groupPart?: string
}

const MessageRow = memo(function MessageRow({ row: { from, bubbles, divider, fresh } }: { row: Row }): ReactNode {
  useLanguage()
  return (
    <div className="mm-message" data-fresh={fresh || undefined} aria-live={from && fresh ? 'polite' : undefined}>
      {divider !== undefined && (
        <time className="mm-divider" data-mianmian="time" dateTime={new Date(divider).toISOString()}>
          {dividerText(divider, Date.now())}
        </time>
      )}
      {bubbles.map((text, at) =>
        from === undefined ? (
          <div key={text} className="mm-bubble mm-mine" data-mianmian="mine">
            <Words text={text} />
          </div>
        ) : (
          <div key={at} className="mm-hers">
            <Avatar name={from} />
            <Bubble text={text} />
          </div>
        ),
      )}
    </div>
  )
})

/** The slot is the whole page's, so take it only while a chat of hers is shown. Returns the way to give it back. */
export function takeRows(ctx: ClientContext, onFault: () => void): () => void {
  const stock = ctx.slots.entries<RowProps>(SLOT)
  const undo = KINDS.flatMap((key) => {
    const entry = stock.find(({ options }) => options.key === key)
    if (!entry) return []
    const { component: Stock, locale, inject } = entry
    function Either(props: RowProps): ReactNode {
      const [known, paced] = [useCell(view), useCell(pace)]
      const row = props.useSession((session) => rowIn(session, known, paced, props.node.key), isSame)
      if (!row) return <Stock {...props} />
      return props.groupPart === 'reasoning' ? null : <MessageRow row={row} />
    }
    return fill(ctx, { name: SLOT, key, priority: AHEAD_OF_THE_HOST, locale, inject }, guarded(Either, onFault))
  })
  return () => {
    for (const remove of undo) remove()
  }
}
