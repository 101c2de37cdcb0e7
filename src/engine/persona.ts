/** A character: the shape of its file, put together from each module's part, and the character once loaded. */
import { about, type Infer, list, number, object, oneOf, optional, orElse, text } from '../base/shape.js'
import { zoneShape } from '../base/zones.js'
import { DEFAULT_LANGUAGE, LANGUAGES } from '../language/phrase.js'
import { relationshipShape } from './affection/relationship.js'
import { cycleShape } from './cycle/shape.js'
import { emotionDefsShape } from './emotion/definitions.js'
import { actsShape } from './habits/pool.js'
import { errandsShape } from './leave/errands.js'
import { loreShape } from './memory/lore.js'
import type { Calendar } from './schedule/calendar.js'
import { lifeShape } from './schedule/life.js'
import { routineShape } from './schedule/routine.js'
import { linesShape } from './voice/lines.js'

const trait = orElse(number(0, 1), 0.5)

/** `<id>.json`. Every field has a neutral default, so prose alone is a working character. */
export const personaDataShape = object({
  $schema: optional(text()),
  name: about('What the character is called', optional(text(60, 1))),
  aliases: about('Other ids that /mianmian-role accepts', orElse(list(text(64, 1), 10), [])),
  description: about('One line for lists', optional(text(300))),
  language: about(
    'What the character texts in, and the model is instructed in',
    orElse(oneOf(LANGUAGES), DEFAULT_LANGUAGE),
  ),
  timeZone: about('Where the character lives. The timeZone setting outranks it', optional(zoneShape)),
  greeting: about('What the character says first in the first chat, a bubble a line', optional(text(4000, 1))),
  temper: about('0 is mild, 1 is quick to snap', trait),
  energy: about('0 is quiet, 1 is lively', trait),
  play: about('0 is earnest, 1 is playful', trait),
  relationship: orElse(relationshipShape, {}),
  routine: orElse(routineShape, {}),
  life: orElse(lifeShape, {}),
  cycle: optional(cycleShape),
  errands: orElse(errandsShape, []),
  emotions: orElse(emotionDefsShape, {}),
  acts: optional(actsShape),
  lore: orElse(loreShape, []),
  lines: orElse(linesShape, {}),
})

export type PersonaData = Infer<typeof personaDataShape>

/** A character, loaded and checked. */
export interface Persona extends PersonaData {
  readonly id: string
  readonly name: string
  /** The text of `<id>.md`. `{{char}}` and `{{user}}` are still in it. */
  readonly prose: string
  /** The names of the pictures in its folder. */
  readonly stickers?: readonly string[]
  readonly photos?: readonly string[]
  /** The user's additions to the public calendar. */
  readonly calendar?: Calendar
}
