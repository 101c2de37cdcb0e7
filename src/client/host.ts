/** The part of DSH's web app that the browser half touches, as structural types. */
import type { ComponentType } from 'react'

export interface SlotOptions {
  readonly name: string
  /** In a slot that lists its entries. */
  readonly id?: string
  readonly order?: number
  readonly label?: string | (() => string)
  /** In a slot that shows one entry for each key: the one of lowest priority. */
  readonly key?: string
  readonly priority?: number
  readonly locale?: string
  readonly inject?: unknown
}

export interface SlotEntry<Props> extends Pick<SlotOptions, 'locale' | 'inject'> {
  readonly options: Pick<SlotOptions, 'key'>
  readonly component: ComponentType<Props>
}

export interface ClientContext {
  readonly slots: {
    /** Runs `register` whenever the slot exists, until the returned function is called. */
    inject(name: string, register: () => () => void): () => void
    register<Props>(options: SlotOptions, component: ComponentType<Props>): () => void
    /** Lowest priority first. */
    entries<Props>(name: string): readonly SlotEntry<Props>[]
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

/** Later hosts open a chat through the workspace. */
export function openChat(ctx: ClientContext, chat: string): void {
  const workspace = ctx.get('uiWorkspace')
  if (workspace?.openSession) workspace.openSession(chat)
  else ctx.get('sessions')?.open?.(chat)
}
