/** A cycle as a persona describes it. */
import { about, integer, list, object, optional, orElse, text } from '../../base/shape.js'

const words = (description: string) => about(description, optional(list(text(60, 1), 20)))

export const cycleShape = about(
  'Leave it out for a character with no cycle',
  object({
    length: about('In days; the cycleLength setting outranks it', orElse(integer(21, 35), 28)),
    dayStart: about('The day of it on which she is first met; else by the seed', optional(integer(1, 35))),
    words: about(
      'How she feels; one is picked for each day. Plain words stand in for any that is left out',
      orElse(
        object({
          period: words('In the first days of a period'),
          easing: words('In the rest of it'),
          follicular: words('In the week after'),
          ovulation: words('In the middle of the cycle'),
          luteal: words('In the last days before a period'),
        }),
        {},
      ),
    ),
  }),
)
