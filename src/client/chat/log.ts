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

/** One row. Which fields its data has depends on `kind`. */
export interface LogNode {
  readonly key: string
  readonly kind: string
  readonly anchorSeq: number
  /** `start` is missing when the turn began before the loaded part of the log. */
  readonly location: { readonly turn?: { readonly turn: number; readonly status: string; readonly start?: object } }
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

export interface Session {
  readonly sessionId: string
  readonly chat: { readonly order: readonly string[]; readonly nodes: { get(key: string): LogNode | undefined } }
  readonly running: boolean
  readonly openState: string
  /** No message yet, so the host shows no rows. */
  readonly blank: boolean
}

/** What the host gives every component in a chat's slots. */
export interface SessionProps {
  readonly sessionId: string
  useSession<T>(select: (session: Session) => T, isSame?: (a: T, b: T) => boolean): T
}

export const textOf = (blocks: readonly Block[] = []): string =>
  blocks.flatMap(({ type, kind, text }) => ((type ?? kind) === 'text' ? (text ?? '') : [])).join('\n')
