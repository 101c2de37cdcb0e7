/** Operations on whole characters: choosing and editing one, and importing and exporting. */
import { flag, InputError, integer, oneOf, orElse, scalar, text, verbatim } from '../../base/shape.js'
import { exportAll } from '../../transfer/export.js'
import { ChoiceNeeded, choicesShape } from '../../transfer/history.js'
import * as importer from '../../transfer/import.js'
import { REFUSALS } from '../arguments.js'
import { changedElsewhere, destroys, type HomeCaller, reads, writes } from './operation.js'

const name = text(255, 1)
const base64 = scalar(REFUSALS.aFile, { type: 'string' }, (value) =>
  typeof value === 'string' && !/[^A-Za-z0-9+/=]/.test(value) ? value : undefined,
)
const overwrite = orElse(flag, false)

export const switchRole = writes({ to: name }, ({ to }, { home }: HomeCaller) => home.switchRole(to))

/** With `state`, all that the character knew of the user goes too. */
export const removeCharacter = destroys({ id: name, state: flag }, ({ id, state }, { home }: HomeCaller) =>
  home.removePersona(id, { state }),
)

/** `was` is the prose that the caller last saw, so an edit of the file since then is never written over. */
export const saveProse = writes({ was: verbatim, prose: verbatim }, async ({ was, prose }, { her }) => {
  await her.source.reload()
  const broken = her.source.brokenFile('md')
  if (broken) throw new InputError(REFUSALS.brokenProse(broken))
  if (her.persona.prose !== was) throw changedElsewhere()
  await her.source.saveProse(prose)
  return her.persona.prose
})

/** Goes back to the shipped version of one part. */
export const restore = writes(
  { role: name, part: oneOf(['prose', 'emotions', 'data', 'avatar']) },
  ({ role, part }, { home }: HomeCaller) => home.restore(role, part),
)

export const setAvatar = writes({ base64 }, ({ base64 }, { her, home }: HomeCaller) =>
  home.saveAvatar(her.persona.id, Buffer.from(base64, 'base64')),
)

export const addSticker = writes({ name, base64 }, ({ name, base64 }, { her, home }: HomeCaller) =>
  home.addSticker(her.persona.id, name, Buffer.from(base64, 'base64')),
)

export const removeSticker = destroys({ name }, ({ name }, { her, home }: HomeCaller) =>
  home.removeSticker(her.persona.id, name),
)

/** Gives a `conflict` where the same request with `overwrite` would go through, and an `offer` to choose from. */
async function importing(
  { her, home }: HomeCaller,
  take: (into: importer.HostImportOptions) => Promise<importer.Imported>,
) {
  try {
    return { imported: await take({ stateDir: home.stateDir, companion: her }) }
  } catch (error) {
    if (error instanceof ChoiceNeeded) return { offer: error.offer }
    if (error instanceof importer.ImportConflict) return { conflict: error.phrase[her.scene().userLanguage] }
    throw error
  } finally {
    // An export may bring settings, and a choice of role.
    await home.refresh()
  }
}

export const importFile = writes({ path: verbatim, overwrite }, ({ path, overwrite }, caller: HomeCaller) =>
  importing(caller, (into) => importer.importFile(path, { ...into, overwrite })),
)

export const importBytes = writes(
  { name, base64, overwrite, ...choicesShape.fields },
  ({ name, base64, ...options }, caller: HomeCaller) =>
    importing(caller, (into) => importer.importBytes(Buffer.from(base64, 'base64'), name, { ...into, ...options })),
)

export const digest = writes({ id: integer(1), wanted: flag }, ({ id, wanted }, { her }) => her.digest(id, wanted))

export const undoImport = destroys({ id: integer(1) }, ({ id }, { her, by }) => her.undoImport(id, by))

/** Gives the text of the file. */
export const exportEverything = reads({}, (_, { her }) => exportAll(her))
