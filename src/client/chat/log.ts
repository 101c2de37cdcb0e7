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
  /** On DSH 0.1.0. Later hosts give it through `useChat`. */
  readonly chat?: Log
  readonly running: boolean
  readonly openState: string
  /** No message yet, so the host shows no rows. */
  readonly blank: boolean
}

/** The message box. */
export interface Input {
  readonly draft: string
  /** On DSH 0.1.0. Later hosts have `attachmentIds`. */
  readonly imageIds?: readonly unknown[]
  readonly attachmentIds?: readonly unknown[]
  /** Messages that wait for the running turn to end. */
  readonly queue?: readonly unknown[]
}

export const hasDraft = (input: Input | undefined): boolean =>
  Boolean(input?.draft.trim() || (input?.attachmentIds ?? input?.imageIds)?.length)

/** What the host gives every component in a chat's slots. */
export interface SessionProps {
  readonly sessionId: string
  readonly useSession: Selector<Session>
  readonly useChat?: Selector<Log>
  readonly useInput: Selector<Input | undefined>
}

type Selector<All> = <T>(select: (all: All) => T, isSame?: (a: T, b: T) => boolean) => T

function logIn({ chat }: Session): Log {
  if (!chat) throw new Error('The host gives no rows')
  return chat
}

/** Selects from the chat's rows, wherever this host keeps them. Throws on a host that has neither place. */
export function useLog<T>(props: SessionProps, select: (log: Log) => T, isSame?: (a: T, b: T) => boolean): T {
  const fromSession: Selector<Log> = (pick, same) => props.useSession((session) => pick(logIn(session)), same)
  return (props.useChat ?? fromSession)(select, isSame)
}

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
