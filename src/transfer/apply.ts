/** Puts what was read from another product's file into the state folder. */
import { join } from 'node:path'
import { createState, sceneOf } from '../engine/index.js'
import { DEFAULT_PERSONA, findPersona } from '../persona/catalog.js'
import { isLeftBehind } from '../persona/editor.js'
import { checkFiles, chooseId, compareWithSaved, idFor, pathsOf, saveFiles } from '../persona/files.js'
import { ENDINGS, ownFolder, personaFolders } from '../persona/folders.js'
import type { Draft } from './formats/draft.js'
import { type Definitions, mergeDefinitions, withLevels } from './formats/emotions.js'
import type { Fields } from './formats/json.js'
import { fromLegacy } from './formats/legacy.js'
import { backUpOrRefuse, replaceStates } from './replace.js'
import { EMOTIONS, REPORT, someOf } from './report.js'
import { type Applied, openPersona, stateFileOf, type Target, withState } from './target.js'

export async function addPersona({ files, notes: draftNotes, ...draft }: Draft, target: Target): Promise<Applied> {
  checkFiles(files)
  const { stateDir, notes, overwrite } = target
  const folder = ownFolder(stateDir)
  const id = await chooseId(draft.name, files, stateDir, overwrite)
  const { added, replaced } = await compareWithSaved(folder, id, files)
  notes.push(REPORT.savedAs(join(folder, id + ENDINGS.prose)), ...draftNotes)
  if (id !== idFor(draft.name)) notes.push(REPORT.savedBeside(idFor(draft.name), id))
  if (await isLeftBehind(stateDir, id)) notes.push(REPORT.inherits(draft.name))
  if (added.length + replaced.length === 0) notes.push(REPORT.unchanged)
  if (replaced.length > 0 && (await findPersona(id, personaFolders(stateDir))))
    await backUpOrRefuse([REPORT.personaOf(id)], id, target)
  await saveFiles(folder, id, files)
  return { ...draft, id }
}

export async function addLegacyState(json: unknown, target: Target): Promise<Applied> {
  const { persona } = await openPersona(DEFAULT_PERSONA, target.stateDir)
  const scene = { ...target.scene, persona }
  const place = stateFileOf(persona.id, target)
  const { seed, dice, zone, profile } = await withState(place, { ...target, scene }, (store) => store.value)
  const fresh = { ...createState(scene.at, scene, 0), seed, dice, zone, profile }
  const { state, ...lines } = fromLegacy(json, fresh, scene.at, scene)
  await replaceStates([{ ...place, state }], target, { id: persona.id })
  return { id: persona.id, name: persona.name, ...lines }
}

export async function addEmotions({ defs: added, ...lines }: Definitions, target: Target): Promise<Applied> {
  const { id } = target.scene.persona
  const source = await openPersona(id, target.stateDir)
  const { defs, replaced } = mergeDefinitions(source.persona.emotions, added)
  const folder = ownFolder(target.stateDir)
  const edited = (await pathsOf(folder, id)).get(ENDINGS.emotions)
  if (edited && source.brokenFile('emotions.json')) await backUpOrRefuse([REPORT.unreadable(edited)], id, target)
  else if (edited && replaced.length > 0) await backUpOrRefuse([REPORT.definitions(someOf(replaced))], id, target)
  else if (replaced.length > 0) target.notes.push(EMOTIONS.sameNames(source.persona.name, someOf(replaced)))
  await source.saveEmotions(defs)
  target.notes.push(EMOTIONS.savedIn(edited ?? join(folder, id + ENDINGS.emotions)))
  return { id, name: source.persona.name, ...lines }
}

export async function addLevels(fields: Fields, target: Target): Promise<Applied> {
  const { persona } = await openPersona(target.scene.persona.id, target.stateDir)
  const scene = { ...target.scene, persona }
  return withState(stateFileOf(persona.id, target), { ...target, scene }, (store) =>
    store.save((current) => {
      const { state, ...lines } = withLevels(current, fields, sceneOf(current, scene.at, scene))
      return { value: state, result: { id: persona.id, name: persona.name, ...lines } }
    }),
  )
}
