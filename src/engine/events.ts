/** What can happen to her, and what each event gives back to the host. */
import type { Analysis } from '../text/signals.js'

export interface Message {
  readonly type: 'message'
  readonly at: number
  readonly chat: string
  readonly text: string
  /** What it is taken to mean. Made once, outside the step. */
  readonly reading: Analysis
  /** The user's time zone, where the host knows it. */
  readonly zone?: string
  /** The host's names for the pictures that came with it. They are stored, so they must hold no secret. */
  readonly pictures?: readonly string[]
  /** When the user sent it, if it has waited on the way. Times in it count from then. */
  readonly sentAt?: number
  /** The host can show a reply of one emoji as a reaction. */
  readonly reacts?: boolean
  /** Nobody will be there for a later answer, as in a headless run. */
  readonly oneShot?: boolean
  /** Somebody waits on this very turn, as a bridge does: she answers at once, and does not leave. */
  readonly awaited?: boolean
  /** It gets no reading, as in the middle of tool work. */
  readonly byRule?: boolean
  /** The host's id for it. A message that comes again under the same key is not heard twice. */
  readonly key?: string
  /** The chat's history has a host tool call. It counts only for a chat that she does not know yet. */
  readonly worked?: boolean
}

/** A reading that is under way. Its side call has the purpose `glance`. */
export interface Glance {
  readonly chat: string
  /** The ids of the lines to be read, and of all the lines shown, in the order of their numbers. */
  readonly reads: readonly number[]
  readonly lines: readonly number[]
  /** The other ids that it shows, such as `m12`. The answer can act on no others. */
  readonly ids: readonly string[]
}

/** The reading is back. There is no `text` if the call failed, or if the provider `refused` the lines. */
export interface Read {
  readonly type: 'read'
  readonly at: number
  readonly glance: Glance
  readonly text?: string
  readonly refused?: boolean
  /** The pictures that the model has seen, in their order. */
  readonly pictures?: readonly string[]
}

export interface Due {
  readonly type: 'due'
  readonly at: number
  readonly id: string
}

export interface Replied {
  readonly type: 'replied'
  readonly at: number
  readonly id: string
  readonly text: string
  /** There is nobody to ask again. */
  readonly final?: boolean
}

/** The provider refuses the messages that this reply answers, so she answers without the model. */
export interface Refused {
  readonly type: 'refused'
  readonly at: number
  readonly id: string
}

/** Pieces of a request that the provider refuses. `texts`: those of them that are whole messages of `chat`. */
export interface Withheld {
  readonly type: 'withheld'
  readonly at: number
  readonly keys: readonly string[]
  readonly chat?: string
  readonly texts?: readonly string[]
}

/** Events that change what is owed or known, and give nothing back. */
export type Control = { readonly at: number } & (
  | { readonly type: 'failed'; readonly id: string; readonly cause?: string }
  | { readonly type: 'workFailed'; readonly chat: string; readonly cause?: string }
  | { readonly type: 'stop' | 'compacted'; readonly chat: string }
  | { readonly type: 'tool'; readonly chat: string; readonly ok?: boolean }
  | { readonly type: 'anchor'; readonly chat?: string }
  | { readonly type: 'wake' }
)

export type Event =
  | Message
  | Read
  | Due
  | Replied
  | Refused
  | Withheld
  | { readonly type: 'redo'; readonly at: number; readonly chat: string }
  | { readonly type: 'reach'; readonly at: number }
  | Control

export interface Receipt {
  readonly id: string
  /** `silent`: she leaves it unanswered, and there is nothing to compose. */
  readonly action: 'reply' | 'silent'
  /** When to compose, in epoch milliseconds. */
  readonly dueAt: number
  /** For the user, from the app and never as her words. */
  readonly notices: string[]
  /** Work is answered at once and in full, and its answer passes through untouched. */
  readonly work: boolean
}

/** What a reading came to: when the chat's reply is due now, whether it is work, and any help line or receipts. */
export type Glanced = Pick<Receipt, 'dueAt' | 'work' | 'notices'>

/** An answer, her coming back, a text that she starts, or something that she promised for this time. */
export const DEBT_KINDS = ['reply', 'return', 'reach', 'reminder'] as const
export type DebtKind = (typeof DEBT_KINDS)[number]

export interface Composition {
  readonly persona: string
  readonly standing: string
  /** Goes after the user's message, and stays in the history. It includes any briefing. */
  readonly cue: string
  /** This reply is no longer owed: call no model. */
  readonly stale: boolean
  readonly work: boolean
  /** What the cue asks for. */
  readonly kind: DebtKind | 'work'
}

export interface Verdict {
  readonly bubbles: string[]
  /** Show nothing yet: ask the model again with this as one more user message, then call `replied` again. */
  readonly retry?: string
  /** A newer message won: show nothing, and keep nothing of this reply. */
  readonly stale: boolean
  /** The help line, when the model saw danger that the rules had missed, and receipts. */
  readonly notices?: string[]
  /** She was about to text first and chose not to: show nothing. It is no failure. */
  readonly silent?: boolean
  /** The model answered a task in full, where chat was expected. The one bubble is markdown, to be shown as it is. */
  readonly work?: boolean
}

export interface Effects extends Record<Control['type'] | 'reach' | 'withheld', undefined> {
  message: Receipt
  read: Glanced
  due: Composition
  replied: Verdict
  refused: Verdict
  /** The id of the reply now owed, if there was one to take back. */
  redo: string | undefined
}
