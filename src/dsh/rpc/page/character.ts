/** The characters: which one is in use, its prose and its pictures. */

import { flag, InputError, object, oneOf, text, verbatim } from '../../../base/shape.js'
import type { Companion } from '../../../companion/companion.js'
import { fill, LANGUAGES } from '../../../language/phrase.js'
import { reallySaved } from '../../commands/saved.js'
import { renewEdition } from '../chat.js'
import { endpoint } from '../endpoint.js'
import { base64, changedElsewhere, forRole, roleId } from './role.js'

const stickerName = text(255, 1)
const MEND_FIRST = {
  zh: '没有保存，请先改好或删掉这个文件：%s',
  en: 'Nothing was saved. First mend or delete this file: %s',
}

/** Has the browser fetch her pictures again once the change is saved. */
const shownAnew = (her: Companion, change: Promise<void>): Promise<void> => change.then(() => renewEdition(her.persona))

export const characterEndpoints = {
  'page.character': endpoint(object({}), async (_, { home }) => ({
    personas: await home.personas(),
    prose: home.companion.persona.prose,
  })),

  'page.avatar': endpoint(object({ id: roleId }), async ({ id }, { home }) => {
    const picture = await home.avatarOf(id)
    return picture ? { type: picture.type, base64: Buffer.from(picture.bytes).toString('base64') } : null
  }),

  'page.switch': endpoint(object({ to: roleId }), async ({ to }, runtime) => {
    await reallySaved(runtime, () => runtime.home.switchRole(to))
  }),

  /** `was` is the prose that the page last saw: an edit of the file that it has not seen is never written over. */
  'page.saveProse': forRole({ was: verbatim, prose: verbatim }, async ({ was, prose }, her) => {
    await her.source.reload()
    const broken = her.source.brokenFile('md')
    if (broken) throw new InputError(fill(MEND_FIRST, broken))
    if (her.persona.prose !== was) throw changedElsewhere()
    await her.source.saveProse(prose)
    return her.persona.prose
  }),

  'page.setLanguage': forRole({ language: oneOf(LANGUAGES) }, async ({ role, language }, _, { home }) => {
    await home.savePersona({ id: role, data: { language } })
  }),

  'page.restore': forRole({ part: oneOf(['prose', 'emotions', 'data', 'avatar']) }, ({ role, part }, her, { home }) =>
    shownAnew(her, home.restore(role, part)),
  ),

  'page.setAvatar': forRole({ base64 }, ({ role, base64 }, her, { home }) =>
    shownAnew(her, home.saveAvatar(role, Buffer.from(base64, 'base64'))),
  ),

  'page.addSticker': forRole({ name: stickerName, base64 }, ({ role, name, base64 }, her, { home }) =>
    shownAnew(her, home.addSticker(role, name, Buffer.from(base64, 'base64'))),
  ),

  'page.removeSticker': forRole({ name: stickerName }, ({ role, name }, _, { home }) => home.removeSticker(role, name)),

  /** With `state`, all that it knew of the user goes too. */
  'page.removeCharacter': endpoint(object({ id: roleId, state: flag }), async ({ id, state }, runtime) => {
    await runtime.home.removePersona(id, { state })
    runtime.recheck()
  }),
}
