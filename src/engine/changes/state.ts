/** What is stored of changes: their log, what is still to be forgotten, and what a chat has yet to be told. */
import { flag, type Infer, integer, list, number, object, oneOf, optional, orElse, verbatim } from '../../base/shape.js'
import { instantShape } from '../../base/time-shapes.js'
import { itemShape } from '../agenda/state.js'
import { tracesShape } from '../memory/import-record.js'
import { CAPACITY, entryShape } from '../memory/state.js'
import { profileShape } from '../profile/state.js'

/** The first two act on the user's request in chat. `reply` is a promise of hers, and `care` hides after a crisis. */
const AUTHORS = [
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
const OPS = [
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
const MISSES = [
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

const numbers = orElse(list(number(), 2_000_000), [])

/** The things that a change touches, on one side of it. What is on one side alone was added or removed. */
const sideShape = object({
  entries: optional(list(entryShape, CAPACITY)),
  items: optional(list(itemShape)),
  profile: optional(profileShape),
})

/** Identifies what is forgotten, in the state and in any copy of it, without holding its words. */
export const tombstoneShape = object({
  entries: numbers,
  items: numbers,
  lines: numbers,
  /** Hashes of the entries' and items' texts. In a copy from another life, an id alone may mean something else. */
  wordings: numbers,
  /** When it was told. */
  times: numbers,
  /** An import that is undone, by the id of its first line. */
  import: optional(number()),
  /** Those of the lines that were imported, for their import to keep. */
  traces: optional(tracesShape),
})

const recordShape = object({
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
  pending: optional(object({ until: instantShape, gone: tombstoneShape, hushed: numbers })),
})

/** `records` is oldest first. */
export const logShape = object({ serial: orElse(integer(0), 0), records: orElse(list(recordShape, 100_000), []) })

/** What became of a request in chat: the change with that id, or `why` there was none, and its subject. */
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
export type Operation = (typeof OPS)[number]
export type Miss = (typeof MISSES)[number]
export type Side = Infer<typeof sideShape>
export type Tombstone = Infer<typeof tombstoneShape>
export type LogRecord = Infer<typeof recordShape>
export type Result = Infer<typeof resultShape>
/** A change as it is about to be logged. */
export type Diff = Pick<LogRecord, 'op' | 'before' | 'after'> & Partial<Pick<LogRecord, 'undoes' | 'pending'>>
