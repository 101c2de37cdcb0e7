/** The host's log of an open chat, as structural types. Only what the messenger reads is named. */

/** A message that went to the model has `type`, and one that came from it `kind`. `name` is a tool's. */
type Block = Partial<Record<'type' | 'kind' | 'text' | 'name', string>>

interface Turn {
  turn: number
  status: string
  /** Missing when the turn began before the loaded part of the log. */
  start?: object
  end?: { data?: { reason?: { kind: string } } }
}

/** One row. A message's key holds its id. Which fields its data has depends on `kind`. */
export interface LogNode {
  key: string
  kind: string
  anchorSeq: number
  location: { turn?: Turn }
  data: {
    time?: number
    status?: 'running' | 'settled' | 'interrupted'
    content?: readonly Block[]
    blocks?: readonly Block[]
    /** A tool's call while it runs, and then its result. */
    root?: { name?: string; call?: { name: string } | null }
    source?: { kind: string; plugin?: string; summary?: string }
    /** These three are a command's. `outcome` is null while it runs. */
    name?: string | null
    args?: string | null
    outcome?: { kind: 'success' | 'error'; text?: string } | null
  }
}

/** A new object whenever a row has changed, though `order` and `nodes` may be the same ones. */
export interface Log {
  order: readonly string[]
  nodes: { get(key: string): LogNode | undefined; values?(): Iterable<LogNode> }
}

/** The message box. */
export interface Input {
  draft: string
  /** On DSH 0.1.0. Later hosts have `attachmentIds`. */
  imageIds?: readonly unknown[]
  attachmentIds?: readonly unknown[]
  /** Messages that wait for the running turn to end. */
  queue?: readonly unknown[]
}

type Selector<All> = <T>(select: (all: All) => T, isSame?: (a: T, b: T) => boolean) => T

/** What the host gives every component in a chat's slots. */
export interface SessionProps {
  sessionId: string
  /** A `blank` chat has no message yet, so the host shows no rows. DSH 0.1.0 has the log here, as `chat`. */
  useSession: Selector<{ running: boolean; openState: string; blank: boolean; chat?: Log }>
  /** The log, on later hosts. */
  useChat?: Selector<Log>
  useInput: Selector<Input | undefined>
}

/** Selects from the log, wherever this host keeps it. Throws on a host that has neither place. */
export function useLog<T>(props: SessionProps, select: (log: Log) => T, isSame?: (a: T, b: T) => boolean): T {
  const fromSession: Selector<Log> = (pick, same) =>
    props.useSession(({ chat }) => {
      if (!chat) throw new Error('The host gives no rows')
      return pick(chat)
    }, same)
  return (props.useChat ?? fromSession)(select, isSame)
}

export const isCue = ({ data }: LogNode): boolean =>
  data?.source?.kind === 'plugin:mianmian' || data?.source?.plugin === 'mianmian'
export const isReply = ({ kind }: LogNode): boolean => kind === 'assistant-step'
export const isFromUser = ({ kind }: LogNode): boolean => kind === 'user' || kind === 'steering'

/** The rows in order, with her cues among them: later hosts leave those out of `order`. */
export function nodesOf({ order, nodes }: Log): LogNode[] {
  const listed = order.flatMap((key) => nodes.get(key) ?? [])
  const keys = new Set(order)
  const cues = [...(nodes.values?.() ?? [])].filter((node) => isCue(node) && !keys.has(node.key))
  return cues.length === 0 ? listed : [...listed, ...cues].sort((a, b) => a.anchorSeq - b.anchorSeq)
}

export const textOf = (blocks: readonly Block[] = []): string =>
  blocks.flatMap(({ type, kind, text }) => ((type ?? kind) === 'text' ? (text ?? '') : [])).join('\n')
