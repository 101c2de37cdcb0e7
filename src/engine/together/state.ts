/** Something that the two do together, such as a game, a quiz or a habit. Its entry names it, and this is where it stands. */
import { type Infer, list, number, object, optional, orElse, verbatim } from '../../base/shape.js'
import { addDays } from '../../base/time.js'
import { dateShape, instantShape } from '../../base/time-shapes.js'

/** Past these the oldest go. */
export const MOST = { retry: 20, days: 4000, lines: 1000 }

/** Words that the reading made of some journal lines. They are hidden and forgotten with any of those. */
const noteShape = object({ words: verbatim, lines: list(number(), MOST.lines) })

export const playShape = object({
  /** When it last came up. */
  at: instantShape,
  /** What she has fixed and the user is to find out. It cannot change until the game has ended. */
  secret: optional(verbatim),
  progress: optional(noteShape),
  /** What the user got wrong, and has not got right since. */
  retry: orElse(list(noteShape, MOST.retry), []),
  /** The user's dates on which it was done, in order. */
  days: orElse(list(dateShape, MOST.days), []),
})

export type Play = Infer<typeof playShape>

/** What outlasts a round: the questions missed and the days done. */
export const withoutRound = (play: Play): Play => ({ ...play, secret: undefined, progress: undefined })

/** Gives the same play if none of its notes rests on a line that is gone. */
export function withoutNotesOn(play: Play, isGone: (line: number) => boolean): Play {
  const retry = play.retry.filter(({ lines }) => !lines.some(isGone))
  const progress = play.progress?.lines.some(isGone) ? undefined : play.progress
  return progress === play.progress && retry.length === play.retry.length ? play : { ...play, progress, retry }
}

/** The days in a row on which it was done. Today may be still to come, so it does not break the run. */
export function streakOf({ days }: Play, today: string): number {
  const done = new Set(days)
  const last = done.has(today) ? today : addDays(today, -1)
  let streak = 0
  while (done.has(addDays(last, -streak))) streak++
  return streak
}
