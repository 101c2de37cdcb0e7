/** The part of DSH's web app that the browser half touches, as structural types. */
import type { ComponentType } from 'react'

/** Where an entry stands among the others of its slot. */
interface Placing {
  /** In a slot that lists its entries. */
  readonly id?: string
  readonly order?: number
  readonly label?: string | (() => string)
  /** In a slot that shows one entry for each key: the one of lowest priority. */
  readonly key?: string
  readonly priority?: number
}

/** What the host makes an entry's props from. The plugin only passes these on. */
interface Needs {
  readonly locale?: string
  readonly inject?: unknown
  readonly store?: unknown
  readonly select?: unknown
  /** The slots that the entry draws, by name. */
  readonly children?: Readonly<Record<string, unknown>>
}

export interface SlotOptions extends Placing, Needs {
  readonly name: string
}

export interface SlotEntry<Props> extends Needs {
  readonly options: Placing
  readonly component: ComponentType<Props>
}

export interface ClientContext {
  readonly slots: {
    /** Runs `register` whenever the slot exists, until the returned function is called. */
    inject(name: string, register: () => () => void): () => void
    register<Props>(options: SlotOptions, component: ComponentType<Props>): () => void
    /** Lowest priority first. */
    entries<Props>(name: string): readonly SlotEntry<Props>[]
    /** Calls `changed` after the slot's entries have changed, until the returned function is called. */
    subscribe(name: string, changed: () => void): () => void
  }
  readonly connection: {
    readonly rpc: { call(channel: string, endpoint: string, payload: unknown): Promise<unknown> }
  }
  get(service: 'sessions'): { open?(chat: string): void } | undefined
  get(service: 'uiWorkspace'): { openSession?(chat: string): void } | undefined
  effect(start: () => () => void): unknown
}

/** Puts a component in a slot, until the plugin unloads or the returned function is called. A missing slot is harmless. */
export const fill = <Props>(ctx: ClientContext, options: SlotOptions, component: ComponentType<Props>): (() => void) =>
  ctx.slots.inject(options.name, () => ctx.slots.register(options, component))

/** Makes all the registrations, or none if one throws. Returns the way to undo them. */
export function together(registrations: readonly (() => () => void)[]): () => void {
  const made: (() => void)[] = []
  function undo(): void {
    for (const remove of made.splice(0).reverse()) remove()
  }
  try {
    for (const register of registrations) made.push(register())
  } catch (error) {
    undo()
    throw error
  }
  return undo
}

/** DSH 0.2 opens a chat through the workspace, and 0.1.0 through `sessions`. */
export function openChat(ctx: ClientContext, chat: string): void {
  const workspace = ctx.get('uiWorkspace')
  if (workspace?.openSession) workspace.openSession(chat)
  else ctx.get('sessions')?.open?.(chat)
}
