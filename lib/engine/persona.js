import { about, list, number, object, optional, orElse, text } from '../base/shape.js';
import { relationshipShape } from './affection/index.js';
import { cycleShape } from './cycle.js';
import { emotionDefsShape } from './emotion/index.js';
import { actsShape } from './habits.js';
import { errandsShape } from './leave.js';
import { loreShape } from './lore.js';
import { lifeShape, routineShape } from './schedule/index.js';
import { linesShape } from './voice/index.js';
const trait = orElse(number(0, 1), 0.5);
/** `<id>.json`. Every field has a neutral default, so prose alone is a working character. */
export const personaDataShape = object({
    $schema: optional(text()),
    name: about('What the character is called', optional(text(60, 1))),
    aliases: about('Other ids that /mianmian-role accepts', orElse(list(text(64, 1), 10), [])),
    description: about('One line for lists', optional(text(300))),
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
});
