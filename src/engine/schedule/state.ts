/** What is stored of her life: the days that reflection has written ahead, and stories that have left their script. */
import { type Infer, list, object, oneOf, optional, orElse, verbatim } from '../../base/shape.js'
import { dateShape, instantShape } from '../../base/time-shapes.js'
import { DAY_KINDS } from './routine.js'

export const KEPT = { spans: 12, events: 90, threads: 12, beats: 24, wishes: 3, past: 40 }

const eventShape = object({ at: instantShape, words: verbatim, mood: optional(oneOf(['low'])) })

const threadShape = object({
  title: verbatim,
  keys: orElse(list(verbatim, 20), []),
  /** In order of time. The last is its outcome. */
  beats: list(object({ date: dateShape, words: verbatim }), KEPT.beats, 1),
  /** The kinds of day on which it can move on; any unless given. */
  days: optional(list(oneOf(DAY_KINDS), 3)),
})

export const daysShape = object({
  /** The stretches of dates that were written. No shipped story starts in one. */
  spans: orElse(list(object({ from: dateShape, through: dateShape }), KEPT.spans), []),
  events: orElse(list(eventShape, KEPT.events), []),
  threads: orElse(list(threadShape, KEPT.threads), []),
  /** The running stories that have come up in chat since the last reflection, which may take up advice on them. */
  discussed: orElse(list(verbatim, KEPT.threads), []),
  wishes: orElse(list(object({ wish: verbatim, stands: verbatim, on: dateShape }), KEPT.wishes), []),
  /** Things from her past that she may one day tell. */
  past: orElse(list(object({ words: verbatim, on: dateShape }), KEPT.past), []),
})

export type Days = Infer<typeof daysShape>
export type WrittenThread = Infer<typeof threadShape>
