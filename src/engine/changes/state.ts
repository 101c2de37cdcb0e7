/** What is stored of changes: their log, what is still to be forgotten, and what a chat has yet to be told. */
import { flag, type Infer, integer, list, number, object, oneOf, optional, orElse, verbatim } from '../../base/shape.js'
import { instantShape } from '../../base/time.js'
import { itemShape } from '../agenda/state.js'
import { CAPACITY, storedShape } from '../memory/state.js'
import { profileShape } from '../profile/state.js'

/** The first two act on the user's request in chat. `reply` is a promise of hers, and `care` hides after a crisis. */
export const AUTHORS = [
  'reading',
  'rule',
  'reply',
  'reflection',
  'care',
  'page',
  'command',
  'library',
  'mcp',
  'import',
] as const
export const OPS = [
  'remember',
  'revise',
  'hide',
  'forget',
  'schedule',
  'move',
  'skip',
  'shift',
  'pause',
  'resume',
  'done',
  'cancel',
  'profile',
  'undo',
] as const
/**
 * Why a request in chat was not carried out. `missed`: it was not understood, or for a reminder `unread`. `vague`: its time has two meanings.
 * `cannot`: no item can hold that schedule. `none`: nothing fires then. `held`: it came with a cry for help.
 */
export const MISSES = [
  'untimed',
  'past',
  'full',
  'unclear',
  'vague',
  'cannot',
  'none',
  'unread',
  'secret',
  'held',
  'missed',
] as const
/** Older changes can no longer be undone. An entry keeps its former wordings regardless. */
export const CHANGES_KEPT = 300

const numbers = orElse(list(number(), 2_000_000), [])

/** The things that a change touches, on one side of it. What is on the other side only was added, or has gone. */
const sideShape = object({
  entries: optional(list(storedShape, CAPACITY)),
  items: optional(list(itemShape)),
  profile: optional(profileShape),
})

/** Names what is forgotten, in the state and in any copy of it, without its words. */
export const goneShape = object({
  entries: numbers,
  items: numbers,
  lines: numbers,
  /** Hashes of the entries' and items' texts. In a copy from another life, an id alone may mean something else. */
  wordings: numbers,
  /** When it was told. */
  times: numbers,
})

const loggedShape = object({
  id: integer(1),
  op: oneOf(OPS),
  by: oneOf(AUTHORS),
  at: instantShape,
  /** The journal lines that it rests on. */
  lines: numbers,
  before: orElse(sideShape, {}),
  after: orElse(sideShape, {}),
  undoes: optional(integer(1)),
  undone: optional(flag),
  /** A forget that can still be undone, and the lines that it has hushed meanwhile. */
  pending: optional(object({ until: instantShape, gone: goneShape, hushed: numbers })),
})

/** `records` is oldest first. */
export const logShape = object({ serial: orElse(integer(0), 0), records: orElse(list(loggedShape, 100_000), []) })

/** What became of a request in chat: the change with that id, or `why` there was none. */
export const resultShape = object({
  id: integer(1),
  why: optional(oneOf(MISSES)),
  text: optional(verbatim),
  /** The user has had its receipt. */
  shown: optional(flag),
  /** It came of her own reply or after it, so she need not speak of it. */
  late: optional(flag),
})

export type Author = (typeof AUTHORS)[number]
export type Miss = (typeof MISSES)[number]
export type Side = Infer<typeof sideShape>
export type Gone = Infer<typeof goneShape>
export type Logged = Infer<typeof loggedShape>
export type Result = Infer<typeof resultShape>
/** A change as it is about to be logged. */
export type Swap = Pick<Logged, 'op' | 'before' | 'after'> & Partial<Pick<Logged, 'undoes' | 'pending'>>
