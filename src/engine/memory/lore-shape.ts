/** A persona's lore, as its file holds it. */
import { about, flag, type Infer, list, number, object, optional, orElse, text } from '../../base/shape.js'

const keys = orElse(list(text(200, 1), 200), [])

export const loreShape = list(
  object({
    keys: about('Any of these in a message brings the entry up', keys),
    secondaryKeys: about('If given, one of these must be there too', keys),
    excludeKeys: about('Any of these in the message holds the entry back', optional(list(text(200, 1), 200))),
    alsoKeys: about(
      'Further lists, of each of which one key must be there too',
      optional(list(list(text(200, 1), 200, 1), 200)),
    ),
    content: text(20_000, 1),
    constant: about('Told once with every briefing, keys or not', orElse(flag, false)),
    order: about('Higher goes first when not all fit', orElse(number(), 0)),
  }),
  5000,
)

export type Lore = Infer<typeof loreShape>
