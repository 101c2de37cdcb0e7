/** The messenger's rows. They stand in for the host's own, and hand back to it every row that is not texting. */
import { type ComponentType, memo, type ReactNode } from 'react'
import { useCell } from '../cell.js'
import { guarded } from '../guarded.js'
import { type ClientContext, together } from '../host.js'
import { useLanguage } from '../language.js'
import { view } from '../view.js'
import { Hers, Words } from './bubble.js'
import { type LogNode, type SessionProps, useLog } from './log.js'
import { chatIn, isSame, pace, type Row, rowIn, threadIn } from './shown.js'
import { type SlotProps, standIn } from './stand-in.js'
import { dividerText } from './time.js'
import { Greeting } from './welcome.js'

const SLOT = 'conversation.chat.node'
const KINDS = ['user', 'steering', 'assistant-step']
const AHEAD_OF_THE_HOST = -10

interface RowProps extends SessionProps, SlotProps {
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
          <Hers key={at} from={from} text={text} />
        ),
      )}
    </div>
  )
})

function oursOr(Stock: ComponentType<RowProps>): ComponentType<RowProps> {
  return function Either(props) {
    const [known, paced] = [useCell(view), useCell(pace)]
    const { sessionId, node } = props
    const row = useLog(props, (log) => rowIn(threadIn(log, sessionId, known), known, paced, node.key), isSame)
    if (!row) return <Stock {...props} />
    if (props.groupPart === 'reasoning') return null
    const opens = row.first && node.location.turn?.turn === 1
    const greeting = opens && known && chatIn(known, sessionId)?.greeting
    return (
      <>
        {greeting && <Greeting name={known.persona.name} bubbles={greeting} />}
        <MessageRow row={row} />
      </>
    )
  }
}

/**
 * The slot is the whole page's, so take it only while a chat of hers is shown. Returns the way to give it back.
 * Throws on a host that has no such rows.
 */
export function takeRows(ctx: ClientContext, onFault: () => void): () => void {
  const stock = ctx.slots.entries<RowProps>(SLOT)
  const take = (key: string) => () => {
    const entry = stock.find(({ options }) => options.key === key)
    if (!entry) throw new Error(`The host has no row for “${key}”`)
    return standIn(ctx, entry, { name: SLOT, priority: AHEAD_OF_THE_HOST }, guarded(oursOr(entry.component), onFault))
  }
  return together(KINDS.map(take))
}
