/** Something that the two do together, such as a game, a quiz or a habit. Its entry names it, and this is where it stands. */
import { type Infer, list, object, optional, orElse, verbatim } from '../../base/shape.js'
import { addDays } from '../../base/time.js'
import { dateShape, instantShape } from '../../base/time-shapes.js'

/** Past these the oldest go. */
export const MOST = { retry: 20, days: 4000 }

export const playShape = object({
  /** When it last came up. */
  at: instantShape,
  /** What she has fixed and the user is to find out. It cannot change until the game has ended. */
  secret: optional(verbatim),
  progress: optional(verbatim),
  /** What the user got wrong, and has not got right since. */
  retry: orElse(list(verbatim, MOST.retry), []),
  /** The user's dates on which it was done, in order. */
  days: orElse(list(dateShape, MOST.days), []),
})

export type Play = Infer<typeof playShape>

/** The days in a row on which it was done. Today may be still to come, so it does not break the run. */
export function streakOf({ days }: Play, today: string): number {
  const done = new Set(days)
  const last = done.has(today) ? today : addDays(today, -1)
  let streak = 0
  while (done.has(addDays(last, -streak))) streak++
  return streak
}
