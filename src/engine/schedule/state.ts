/** What is stored of her life: what reflection has written ahead or corrected, and stories off their script. */
import { hash } from '../../base/random.js'
import { flag, type Infer, integer, list, object, oneOf, optional, orElse, verbatim } from '../../base/shape.js'
import { dateShape, instantShape } from '../../base/time-shapes.js'
import { DAY_KINDS } from './routine.js'

export const KEPT = { spans: 12, events: 90, threads: 12, beats: 24, wishes: 3, past: 40, trips: 24, corrections: 60 }

const eventShape = object({ at: instantShape, words: verbatim, mood: optional(oneOf(['low'])) })

const beatShape = object({
  date: dateShape,
  words: verbatim,
  /** It happens there, and otherwise at home. */
  place: optional(verbatim),
  /** She is torn in it, and would like advice. */
  choice: optional(flag),
  /** It follows from the user's advice. */
  advised: optional(flag),
})

const threadShape = object({
  title: verbatim,
  keys: orElse(list(verbatim, 20), []),
  /** In order of time. The last is its outcome. */
  beats: list(beatShape, KEPT.beats, 1),
  /** The kinds of day on which it can move on; any unless given. */
  days: optional(list(oneOf(DAY_KINDS), 3)),
})

const wishShape = object({ wish: verbatim, stands: verbatim, on: dateShape, done: optional(flag) })

export const daysShape = object({
  /** The persona's stories count from this date. Without it, as in a state of release 1.1, they run by the calendar. */
  since: optional(dateShape),
  /** One with no place keeps her at home. */
  trips: orElse(list(object({ place: optional(verbatim), from: dateShape, through: dateShape }), KEPT.trips), []),
  /** Where her own words in chat overruled what was written. `of` is its `idOf`, and no `words` strikes it. */
  corrections: orElse(list(object({ of: integer(0), words: verbatim }), KEPT.corrections), []),
  /** The stretches of dates that were written. No shipped story starts in one. */
  spans: orElse(list(object({ from: dateShape, through: dateShape }), KEPT.spans), []),
  events: orElse(list(eventShape, KEPT.events), []),
  threads: orElse(list(threadShape, KEPT.threads), []),
  wishes: orElse(list(wishShape, KEPT.wishes), []),
  /** Things from her past that she may one day tell. */
  past: orElse(list(object({ words: verbatim, on: dateShape }), KEPT.past), []),
})

export type Days = Infer<typeof daysShape>
export type WrittenThread = Infer<typeof threadShape>
export type WrittenBeat = Infer<typeof beatShape>

/** Names a fact, a beat or a step of a wish. */
export const idOf = (date: string, words: string): number => hash(date, words)

/** What happened on a date, as she has told it. Empty if she took it back. */
export const asTold = (date: string, words: string, days: Days | undefined): string =>
  days?.corrections.reduce((now, { of, words }) => (of === idOf(date, now) ? words : now), words) ?? words
