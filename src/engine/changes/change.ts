/** What a writer may ask for. Whatever acts on something that exists names it by id. */
import { flag, type Infer, InputError, integer, list, object, optional, text } from '../../base/shape.js'
import type { Stamp } from '../../base/time.js'
import { phrase, type Words } from '../../language/index.js'
import type { Item } from '../agenda/state.js'
import type { Span, When } from '../agenda/times.js'
import type { Line } from '../memory/line.js'
import { LIMITS, type StoredEntry } from '../memory/state.js'
import type { Profile } from '../profile/state.js'
import type { Miss } from './state.js'

const labels = optional(list(text(LIMITS.label), LIMITS.labels))
const editable = { tags: labels, aliases: labels, salience: optional(integer(1, 5)), pinned: optional(flag) }
export const draftShape = object({
  text: text(LIMITS.text, 1),
  ...editable,
  milestone: optional(flag),
  own: optional(flag),
})
export const revisionShape = object({ text: optional(text(LIMITS.text, 1)), ...editable, closed: optional(flag) })

export type Draft = Infer<typeof draftShape>
export type Revision = Infer<typeof revisionShape>
/** What only a model says of an entry. */
type Filing = Pick<StoredEntry, 'section' | 'who' | 'date' | 'closed'>

/** The ids of entries, agenda items and journal lines. */
export interface Named {
  readonly entries?: readonly number[]
  readonly items?: readonly number[]
  readonly lines?: readonly number[]
}

/** Inclusive, on the clock of the item's zone. A date alone is all of that day. */
export interface Days {
  readonly from: Stamp
  readonly to?: Stamp
}

export type Change = {
  /** The journal lines that it rests on. */
  readonly lines?: readonly Line[]
} & (
  | { readonly op: 'remember'; readonly draft: Draft; readonly filing?: Filing }
  | {
      readonly op: 'revise'
      readonly id: number
      readonly revision: Revision
      readonly filing?: Filing
      /** Other entries, which become former wordings of this one. */
      readonly merges?: readonly number[]
    }
  | { readonly op: 'hide' | 'forget'; readonly named: Named }
  | {
      readonly op: 'schedule'
      /** It has an `at`, or there is a `when`. */
      readonly item: Pick<Item, 'kind' | 'text' | 'lifts' | 'again'> & Partial<Span>
      readonly when?: When
      readonly except?: readonly Days[]
    }
  /** Changes the whole item. A big day is given a `span` in place of a `when`. An `again` of 0 ends the repeats. */
  | {
      readonly op: 'move'
      readonly id: number
      readonly when?: When
      readonly span?: Span
      readonly text?: string
      readonly again?: number
      readonly except?: readonly Days[]
    }
  /** The firings on some days, or else the nearest: to another time, or later by some minutes. */
  | { readonly op: 'shift'; readonly id: number; readonly days?: Days; readonly to?: Stamp; readonly by?: number }
  | { readonly op: 'skip' | 'resume'; readonly id: number; readonly days: readonly Days[] }
  | { readonly op: 'done'; readonly id: number; readonly days?: Days }
  | { readonly op: 'cancel' | 'pause' | 'undo'; readonly id: number }
  /** A field that is there but undefined is cleared. */
  | { readonly op: 'profile'; readonly fields: { readonly [Field in keyof Profile]?: string } }
)

export type ChangeOf<Op extends Change['op']> = Change & { readonly op: Op }

/**
 * What a message in chat asks for, or why that cannot be told. `unasked`: it only follows from what the user said, as
 * not texting a driver does, and gets no receipt.
 */
export type ChatRequest =
  | (Change & { readonly unasked?: boolean })
  | ({ readonly op: 'miss'; readonly why: Miss; readonly text?: string } & Pick<Change, 'lines'>)

export const miss = (why: Miss, text?: string): ChatRequest => ({ op: 'miss', why, text })

/** A change that cannot be made. `why` is how a chat is told of it. */
export class Refusal extends InputError {
  constructor(
    readonly why: Miss,
    words: (words: Words) => string = ({ changes }) => changes.misses[why].receipt(''),
  ) {
    super(phrase(words))
  }
}
