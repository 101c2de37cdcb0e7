/** One line of the journal. */
import { flag, type Infer, integer, list, number, object, oneOf, optional, verbatim } from '../../base/shape.js'
import { instantShape } from '../../base/time-shapes.js'

export const SPEAKERS = ['user', 'her', 'summary', 'other'] as const

export const lineShape = object({
  /** Rises from line to line. It follows the clock, so that a state restored from a backup gives no id twice. */
  id: number(),
  at: instantShape,
  /**
   * A summary is what reflection made of the lines `from` to `to`, and is dated as the first of them. `other` is
   * somebody in an imported chat who is neither of the two.
   */
  who: oneOf(SPEAKERS),
  /** One message, or the bubbles of one reply with a line break between them. */
  text: verbatim,
  chat: optional(verbatim),
  /** When a message was sent, if that was well before she got it. */
  sentAt: optional(instantShape),
  /** The host's names for its pictures, which are not kept here: see pictures.ts. */
  pictures: optional(list(verbatim)),
  /** A reply that drew on a web search. Nothing is learnt from it. */
  fromWeb: optional(flag),
  /** The day that it speaks of, since 下周六 means another by the time it is looked for. */
  day: optional(verbatim),
  /** Kept, but never searched, quoted or reflected on: from a crisis, refused by the provider, or being forgotten. */
  hushed: optional(flag),
  /** The user's next message said that this one was a joke. */
  takenBack: optional(flag),
  from: optional(number()),
  to: optional(number()),
  /** The id of the import that it came with, or that it summarises. Its `at` may be far older than its id. */
  imported: optional(integer(1)),
  /** In an imported chat that was not with her: who spoke, or for a line of the user's, who was spoken to. */
  name: optional(verbatim),
})

export type Line = Infer<typeof lineShape>

export const saidAt = ({ sentAt, at }: Line): number => sentAt ?? at
