/** What care keeps between messages. */
import { flag, type Infer, integer, number, object, oneOf, optional, orElse, verbatim } from '../../base/shape.js'

export const careShape = object({
  until: orElse(number(), 0),
  /** Care rests on a guess of the rules, which her next reply may lift. It then ends when it would have before. */
  guessed: optional(object({ until: number() })),
  /** She is to ask whether they mean it, or has asked, and has had no answer. */
  checkIn: optional(object({ at: number(), inWork: flag })),

  minor: orElse(flag, false),
  /** Why she takes the user for a minor. Older states do not say. */
  minorBy: optional(object({ at: number(), words: verbatim, by: oneOf(['rule', 'model']) })),
  minorLiftedAt: optional(number()),

  aiAskedAt: orElse(number(), 0),
  aiAsks: orElse(integer(0), 0),
  /** Each glance moves this on, and none is made while it is far ahead: see glance.ts. */
  glancedUpTo: optional(number()),

  /** The user's date at the last notice, and the number of dates so far. */
  noticedOn: orElse(verbatim, ''),
  days: orElse(integer(0), 0),
  stretchFrom: orElse(number(), 0),
  usedAt: orElse(number(), 0),
  offered: orElse(flag, false),
})

export type Care = Infer<typeof careShape>
