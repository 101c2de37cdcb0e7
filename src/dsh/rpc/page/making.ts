/** Making a character, or giving one a life: the model drafts it, and nothing is saved until the user has seen it. */

import { flag, InputError, orElse, text } from '../../../base/shape.js'
import { blueprintShape, dataOf } from '../../../companion/blueprint.js'
import type { Companion } from '../../../companion/companion.js'
import { type Made, readAnswer, requestFor, templateIn } from '../../../companion/create.js'
import { fill } from '../../../language/phrase.js'
import { forRole } from './role.js'

const LONGEST_WISH = 2000
const MODEL_FAILED = {
  zh: '模型没有写成（%s）。可以再试一次，或者用模板自己写',
  en: 'The model failed (%s). Try again, or start from the template.',
}

/** Whether it is for the current role, and not for a new one. */
const existing = orElse(flag, false)

async function draft(her: Companion, wish: string, existing: boolean): Promise<Made> {
  if (!wish && !existing) throw new InputError({ zh: '先写几句这个角色是谁', en: 'First say who the character is.' })
  if (!her.calls.hasModel || her.scene().settings.offline)
    throw new InputError({
      zh: '现在没有模型可用，没法自动生成。可以用模板自己写',
      en: 'There is no model to write it. You can start from the template.',
    })
  const order = { wish, persona: existing ? her.persona : undefined }
  const { text, cause } = await her.calls.ask(requestFor(order))
  if (text !== undefined) return readAnswer(text, order)
  throw new InputError(fill(MODEL_FAILED, cause))
}

export const makingEndpoints = {
  'page.draftCharacter': forRole({ wish: text(LONGEST_WISH), existing }, ({ wish, existing }, her) =>
    draft(her, wish, existing),
  ),

  'page.template': forRole({}, async (_, her) => templateIn(her.scene().userLanguage)),

  /** Gives the character's id. */
  'page.saveCharacter': forRole(
    { blueprint: blueprintShape, existing },
    ({ blueprint, existing }, { persona }, { home }) =>
      home.savePersona(
        existing
          ? { id: persona.id, data: dataOf(blueprint, persona) }
          : { prose: blueprint.prose, data: dataOf(blueprint) },
      ),
  ),
}
