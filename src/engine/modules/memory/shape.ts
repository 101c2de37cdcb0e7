/** What is stored of her memory, and how an entry looks from outside. */
import {
  flag,
  type Infer,
  integer,
  list,
  number,
  object,
  optional,
  orElse,
  refine,
  ShapeError,
  verbatim,
} from '../../../base/shape.js'
import { dateShape, instantShape } from '../../../base/time.js'

export const CAPACITY = 5000
export const LIMITS = { text: 2000, label: 50, labels: 32 }
const USUAL_SALIENCE = 3

/** Whatever has its usual value is left out, since 5,000 of these are written on every turn. */
const storedShape = object({
  id: integer(1),
  text: verbatim,
  at: instantShape,
  tags: optional(list(verbatim)),
  aliases: optional(list(verbatim)),
  salience: optional(integer(1, 5)),
  pinned: optional(flag),
  milestone: optional(flag),
  own: optional(flag),
  date: optional(dateShape),
})

/** An entry whose outcome she has yet to ask about. The user is busy from `from`, where that is known. */
const planShape = object({ id: integer(1), from: optional(number()), until: number() })

const fields = object({
  /** The last id given. */
  serial: orElse(integer(0), 0),
  /** In the order of their ids. */
  entries: orElse(list(storedShape, CAPACITY), []),
  plans: orElse(list(planShape), []),
  cued: orElse(list(object({ id: integer(1), at: number() })), []),
  /** What the rules last took from a message, and a fingerprint of that message's opening. */
  heard: optional(object({ ids: list(integer(1)), at: number(), mark: integer(), length: integer(0) })),
})

export const memoryShape = refine(fields, (memory, path) => {
  const entries = memory.entries.toSorted((a, b) => a.id - b.id)
  const twice = entries.find((entry, index) => entry.id === entries[index - 1]?.id)
  if (twice) throw new ShapeError(path, `有两条记忆的编号都是 ${twice.id}`)
  return { ...memory, entries, serial: Math.max(memory.serial, entries.at(-1)?.id ?? 0) } as Infer<typeof fields>
})

/** What a note did: the ids it added, and the earlier form of whatever it changed or pushed out. */
export const undoShape = object({
  added: orElse(list(integer(1)), []),
  changed: orElse(list(storedShape), []),
  evicted: orElse(list(storedShape), []),
  plans: optional(list(planShape)),
})

export type Stored = Infer<typeof storedShape>
export type Plan = Infer<typeof planShape>
export type Memory = Infer<typeof memoryShape>
export type Undo = Infer<typeof undoShape>

export interface Entry {
  readonly id: string
  readonly text: string
  readonly tags: readonly string[]
  /** Other words that find it. */
  readonly aliases: readonly string[]
  /** From 1 to 5. */
  readonly salience: number
  readonly pinned: boolean
  readonly milestone: boolean
  /** Something she said about herself, not a fact about the user. */
  readonly own: boolean
  /** When it was last told, in epoch milliseconds. */
  readonly at: number
  /** The day that it speaks of, in the user's zone. */
  readonly date?: string
}

export const salienceOf = (entry: Stored): number => entry.salience ?? USUAL_SALIENCE

export const shown = (entry: Stored): Entry => ({
  id: String(entry.id),
  text: entry.text,
  tags: [...(entry.tags ?? [])],
  aliases: [...(entry.aliases ?? [])],
  salience: salienceOf(entry),
  pinned: entry.pinned ?? false,
  milestone: entry.milestone ?? false,
  own: entry.own ?? false,
  at: entry.at,
  ...(entry.date && { date: entry.date }),
})

export const compact = (entry: Stored): Stored => ({
  id: entry.id,
  text: entry.text,
  at: entry.at,
  ...(entry.tags?.length && { tags: entry.tags }),
  ...(entry.aliases?.length && { aliases: entry.aliases }),
  ...(salienceOf(entry) !== USUAL_SALIENCE && { salience: entry.salience }),
  ...(entry.pinned && { pinned: true }),
  ...(entry.milestone && { milestone: true }),
  ...(entry.own && { own: true }),
  ...(entry.date && { date: entry.date }),
})

export function find(entries: readonly Stored[], id: number): Stored | undefined {
  let low = 0
  let high = entries.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((entries[middle]?.id ?? id) < id) low = middle + 1
    else high = middle
  }
  return entries[low]?.id === id ? entries[low] : undefined
}
