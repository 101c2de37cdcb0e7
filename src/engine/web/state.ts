/** What is stored of looking things up on the web: today's count, and a search until its reply has gone. */
import { integer, list, object, optional, orElse, verbatim } from '../../base/shape.js'

export const searchesShape = object({ date: orElse(verbatim, ''), count: orElse(integer(0), 0) })

export const searchShape = object({
  query: verbatim,
  /** Missing while the search is under way. Empty if it failed or was not allowed. */
  found: optional(list(verbatim)),
})
