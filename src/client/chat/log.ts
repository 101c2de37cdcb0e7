/** The host's view of an open chat, as structural types. Only what the messenger reads is named. */

/** `type` in a message that went to the model, `kind` in one that came from it. */
export interface Block {
  readonly type?: string
  readonly kind?: string
  readonly text?: string
  /** A tool's. */
  readonly name?: string
}

export interface CommandRun {
  readonly name: string | null
  readonly args: string | null
  /** Null while it runs. */
  readonly outcome: { readonly kind: 'success' | 'error'; readonly text?: string } | null
}

export interface Turn {
  readonly turn: number
  readonly status: string
  /** Missing when the turn began before the loaded part of the log. */
  readonly start?: object
  readonly end?: { readonly data?: { readonly reason?: { readonly kind: string } } }
}

/** One row. A message's key holds its id. Which fields its data has depends on `kind`. */
export interface LogNode {
  readonly key: string
  readonly kind: string
  readonly anchorSeq: number
  readonly location: { readonly turn?: Turn }
  readonly data: Partial<CommandRun> & {
    readonly time?: number
    readonly status?: 'running' | 'settled' | 'interrupted'
    readonly content?: readonly Block[]
    readonly blocks?: readonly Block[]
    /** A tool's call while it runs, and then its result. */
    readonly root?: { readonly name?: string; readonly call?: { readonly name: string } | null }
    readonly source?: { readonly kind: string; readonly plugin?: string; readonly summary?: string }
  }
}

/** A new object whenever a row has changed, though `order` and `nodes` may be the same ones. */
export interface Log {
  readonly order: readonly string[]
  readonly nodes: { get(key: string): LogNode | undefined; values?(): Iterable<LogNode> }
}

export interface Session {
  /** Later hosts give it through `useChat`. */
  readonly chat?: Log
  readonly running: boolean
  readonly openState: string
  /** No message yet, so the host shows no rows. */
  readonly blank: boolean
}

/** What the host gives every component in a chat's slots. */
export interface SessionProps {
  readonly sessionId: string
  readonly useSession: Selector<Session>
  readonly useChat?: Selector<Log>
}

type Selector<All> = <T>(select: (all: All) => T, isSame?: (a: T, b: T) => boolean) => T

/** Selects from the chat's rows, wherever this host keeps them. A host that has neither place seems to have no rows. */
export function useLog<T>(props: SessionProps, select: (log: Log) => T, isSame?: (a: T, b: T) => boolean): T {
  const fromSession: Selector<Log> = (pick, same) => props.useSession(({ chat }) => pick(chat ?? NO_ROWS), same)
  return (props.useChat ?? fromSession)(select, isSame)
}

const NO_ROWS: Log = { order: [], nodes: new Map() }

export const isOurs = ({ data }: LogNode): boolean =>
  data?.source?.kind === 'plugin:mianmian' || data?.source?.plugin === 'mianmian'

/** The rows in order, with her cues among them: later hosts leave those out of `order`. */
export function nodesOf({ order, nodes }: Log): LogNode[] {
  const listed = order.flatMap((key) => nodes.get(key) ?? [])
  const keys = new Set(order)
  const cues = [...(nodes.values?.() ?? [])].filter((node) => isOurs(node) && !keys.has(node.key))
  return cues.length === 0 ? listed : [...listed, ...cues].sort((a, b) => a.anchorSeq - b.anchorSeq)
}

export const textOf = (blocks: readonly Block[] = []): string =>
  blocks.flatMap(({ type, kind, text }) => ((type ?? kind) === 'text' ? (text ?? '') : [])).join('\n')
