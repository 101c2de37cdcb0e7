/**
 * Registers a component in place of one of the host's, with all that the host's needs to be drawn inside it.
 *
 * The host lets an entry draw only the child slots that it has declared, and a slot can be declared once. So the
 * stand-in declares each under another name, and the entries of the original slot are copied there.
 */
import { type ComponentType, type ReactNode, useMemo } from 'react'
import { safely } from '../guarded.js'
import { type ClientContext, fill, type SlotEntry, type SlotOptions, together } from '../host.js'

type RenderSlot = (name: string, ...rest: unknown[]) => ReactNode

export interface SlotProps {
  readonly renderSlot?: RenderSlot
  readonly renderSlotChain?: RenderSlot
}

const aliasOf = (slot: string): string => `mianmian.${slot}`

const useAliased = (render?: RenderSlot): RenderSlot | undefined =>
  useMemo(() => render && ((name, ...rest) => render(aliasOf(name), ...rest)), [render])

function withAliases<Props extends SlotProps>(Inner: ComponentType<Props>): ComponentType<Props> {
  return function Aliased(props) {
    const [renderSlot, renderSlotChain] = [useAliased(props.renderSlot), useAliased(props.renderSlotChain)]
    return <Inner {...props} renderSlot={renderSlot} renderSlotChain={renderSlotChain} />
  }
}

/** Keeps the alias of a slot filled with copies of its entries, until the returned function is called. */
function mirror(ctx: ClientContext, slot: string): () => void {
  const copy = (entry: SlotEntry<SlotProps>) => () => standIn(ctx, entry, { name: aliasOf(slot) }, entry.component)
  const copyAll = (): (() => void) => together(ctx.slots.entries<SlotProps>(slot).map(copy))
  let clear = copyAll()
  const unsubscribe = ctx.slots.subscribe(slot, () => {
    clear()
    safely(() => {
      clear = copyAll()
    })
  })
  return () => {
    unsubscribe()
    clear()
  }
}

/** Returns the way to remove the stand-in. If the host refuses a part of it, nothing stays registered. */
export function standIn<Props extends SlotProps>(
  ctx: ClientContext,
  { options, locale, inject, store, select, children }: SlotEntry<Props>,
  place: Pick<SlotOptions, 'name' | 'priority'>,
  component: ComponentType<Props>,
): () => void {
  const aliases = children && Object.fromEntries(Object.entries(children).map(([slot, spec]) => [aliasOf(slot), spec]))
  const needs = { locale, inject, store, select, children: aliases }
  return together([
    () => fill(ctx, { ...options, ...needs, ...place }, children ? withAliases(component) : component),
    ...Object.keys(children ?? {}).map((slot) => () => mirror(ctx, slot)),
  ])
}
