/** The part of DSH's web app that the browser half uses: its slots, its connection, and opening a chat. */
import type { ComponentType } from 'react'

type Dispose = () => void

/** Where an entry stands among the others of its slot. */
interface Position {
  /** For a slot that lists its entries. */
  id?: string
  order?: number
  label?: string | (() => string)
  /** For a slot that shows one entry for each key: the one of lowest priority. */
  key?: string
  priority?: number
}

/** What the host builds an entry's props from. The plugin only passes these on. */
interface PropSources extends Partial<Record<'locale' | 'inject' | 'store' | 'select', unknown>> {
  /** The slots that the entry draws, by name. */
  children?: Record<string, unknown>
}

export type SlotOptions = { name: string } & Position & PropSources
export type SlotEntry<Props> = { options: Position; component: ComponentType<Props> } & PropSources

export interface ClientContext {
  slots: {
    /** Runs `register` whenever the slot exists. */
    inject(name: string, register: () => Dispose): Dispose
    register<Props>(options: SlotOptions, component: ComponentType<Props>): Dispose
    /** Lowest priority first. */
    entries<Props>(name: string): readonly SlotEntry<Props>[]
    subscribe(name: string, entriesChanged: () => void): Dispose
  }
  connection: { rpc: { call(channel: string, endpoint: string, payload: unknown): Promise<unknown> } }
  get(service: 'sessions'): { open?(chat: string): void } | undefined
  get(service: 'uiWorkspace'): { openSession?(chat: string): void } | undefined
  effect(start: () => Dispose): unknown
}

/** Set by `apply`, before anything is drawn. */
export let host: ClientContext

export function setHost(ctx: ClientContext): void {
  host = ctx
}

/** Puts a component in a slot, until it is disposed of or the plugin unloads. A slot that the host lacks is harmless. */
export const addToSlot = <Props>(options: SlotOptions, component: ComponentType<Props>): Dispose =>
  host.slots.inject(options.name, () => host.slots.register(options, component))

/** Makes all the registrations, or none if one throws. */
export function allOrNone(registrations: readonly (() => Dispose)[]): Dispose {
  const made: Dispose[] = []
  function undo(): void {
    for (const dispose of made.splice(0).reverse()) dispose()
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
export function openChat(chat: string): void {
  const workspace = host.get('uiWorkspace')
  if (workspace?.openSession) workspace.openSession(chat)
  else host.get('sessions')?.open?.(chat)
}
