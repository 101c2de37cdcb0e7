/**
 * The messenger's rows. They replace the host's own, and draw the host's component for every row that is not texting.
 *
 * That component may draw child slots. The host lets an entry draw only the child slots that it has declared, and a slot
 * can be declared once. So a replacement declares each under an alias, and the original slot's entries are copied there.
 */
import { type ComponentType, memo, type ReactNode, useMemo } from 'react'
import { guarded, safely } from '../faults.js'
import { addToSlot, allOrNone, host, type SlotEntry, type SlotOptions } from '../host.js'
import { formatRecentMoment, useLanguage } from '../language.js'
import { Bubbles, Greeting } from './bubble.js'
import type { LogNode, SessionProps } from './log.js'
import { type Row, useRow } from './pacing.js'

/** The lowest priority wins. */
const ROW_SLOT = { name: 'conversation.chat.node', priority: -10 }
const ROW_KINDS = ['user', 'steering', 'assistant-step']

type RenderSlot = (name: string, ...rest: unknown[]) => ReactNode
type SlotProps = { renderSlot?: RenderSlot; renderSlotChain?: RenderSlot }

/** A host that draws a step in parts asks for its reasoning separately, by `groupPart`. */
type RowProps = SessionProps & SlotProps & { node: LogNode; groupPart?: string }

const MessageRow = memo(function MessageRow({ row: { from, bubbles, divider, fresh } }: { row: Row }): ReactNode {
  useLanguage()
  return (
    <div className="mm-message" data-fresh={fresh || undefined} aria-live={from && fresh ? 'polite' : undefined}>
      {divider !== undefined && (
        <time className="mm-divider" data-mianmian="time" dateTime={new Date(divider).toISOString()}>
          {formatRecentMoment(divider)}
        </time>
      )}
      <Bubbles from={from} texts={bubbles} />
    </div>
  )
})

function textingOr(HostRow: ComponentType<RowProps>): ComponentType<RowProps> {
  return function TextingOrHost(props) {
    const row = useRow(props, props.node.key)
    if (!row) return <HostRow {...props} />
    if (props.groupPart === 'reasoning') return null
    return (
      <>
        {row.first && props.node.location.turn?.turn === 1 && <Greeting sessionId={props.sessionId} />}
        <MessageRow row={row} />
      </>
    )
  }
}

const aliasOf = (slot: string): string => `mianmian.${slot}`

const useAliased = (render?: RenderSlot): RenderSlot | undefined =>
  useMemo(() => render && ((name, ...rest) => render(aliasOf(name), ...rest)), [render])

/** Registers a copy of one of the host's entries in another place. If the host refuses a part, none of it stays. */
function copyEntry<Props extends SlotProps>(entry: SlotEntry<Props>, place: SlotOptions): () => void {
  const { options, locale, inject, store, select, children, component: Inner } = entry
  const aliases = children && Object.fromEntries(Object.entries(children).map(([slot, spec]) => [aliasOf(slot), spec]))
  const Aliased = (props: Props): ReactNode => (
    <Inner {...props} renderSlot={useAliased(props.renderSlot)} renderSlotChain={useAliased(props.renderSlotChain)} />
  )
  const copy = { ...options, locale, inject, store, select, children: aliases, ...place }
  return allOrNone([
    () => addToSlot(copy, children ? Aliased : Inner),
    ...Object.keys(children ?? {}).map((slot) => () => mirrorSlot(slot)),
  ])
}

/** Keeps the alias of a slot filled with copies of its entries, until the returned function is called. */
function mirrorSlot(slot: string): () => void {
  let removeCopies = (): void => {}
  function copyAll(): void {
    removeCopies()
    const entries = host.slots.entries<SlotProps>(slot)
    removeCopies = allOrNone(entries.map((entry) => () => copyEntry(entry, { name: aliasOf(slot) })))
  }
  copyAll()
  const unsubscribe = host.slots.subscribe(slot, () => safely(copyAll))
  return () => {
    unsubscribe()
    removeCopies()
  }
}

/**
 * The slot serves every chat, so replace the rows only while one of hers is shown, and then call the returned function.
 * Throws on a host that has no such rows.
 */
export function replaceRows(onFault: () => void): () => void {
  const entries = host.slots.entries<RowProps>(ROW_SLOT.name)
  const replace = (kind: string) => () => {
    const entry = entries.find(({ options }) => options.key === kind)
    if (!entry) throw new Error(`The host has no row for “${kind}”`)
    return copyEntry({ ...entry, component: guarded(textingOr(entry.component), onFault) }, ROW_SLOT)
  }
  return allOrNone(ROW_KINDS.map(replace))
}
