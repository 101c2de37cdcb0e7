/** What is stored of looking things up on the web: today's count, where the user is, and a search until its reply has gone. */
import { integer, list, number, object, optional, orElse, verbatim } from '../../base/shape.js'

export const searchesShape = object({
  date: orElse(verbatim, ''),
  count: orElse(integer(0), 0),
  /** The city that the user last said they were in. The weather needs it before a reflection has filed it, or on a trip. */
  place: optional(object({ city: verbatim, at: number() })),
})

export const searchShape = object({
  query: verbatim,
  /** Missing while the search is under way. Empty if it failed or was not allowed. */
  found: optional(list(verbatim)),
})
