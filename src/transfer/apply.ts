/** Puts what was read into the state folder. Whatever it replaces is first saved as an export. */
import { join } from 'node:path'
import { createState, type Persona, sceneOf } from '../engine/index.js'
import { fill } from '../language/phrase.js'
import { DEFAULT_PERSONA, findPersona } from '../persona/catalog.js'
import { checkFiles, compare, idFor, pathsOf, placeFor, saveFiles } from '../persona/files.js'
import { locate, ownFolder, personaFolders } from '../persona/locate.js'
import { openSource, type PersonaSource } from '../persona/source.js'
import { stateFile } from '../store/states.js'
import type { Draft } from './formats/draft.js'
import { mergeDefinitions, withLevels } from './formats/emotions.js'
import { type Fields, someOf } from './formats/json.js'
import { fromLegacy } from './formats/legacy.js'
import type { Recognised } from './recognise.js'
import { giveUp, lossOf, putState } from './replace.js'
import { type Restored, restore } from './restore.js'
import { type Target, withState } from './target.js'
import { SAYS } from './words.js'

export interface Applied extends Restored {
  readonly name: string
  readonly loreEntries: number
}

/** Nothing is watched, so it needs no closing. A character with no files is a neutral one. */
export async function sourceOf(character: string, stateDir: string): Promise<PersonaSource> {
  return openSource(await locate({ character }, stateDir), { forgiving: true })
}

async function addPersona({ files, notes: said, ...draft }: Draft, target: Target): Promise<Applied> {
  checkFiles(files)
  const { stateDir, notes, overwrite } = target
  const [folder, folders] = [ownFolder(stateDir), personaFolders(stateDir)]
  const id = await placeFor(draft.name, files, folders, overwrite)
  const { added, replaced } = await compare(folder, id, files)
  notes.push(fill(SAYS.savedAs, join(folder, `${id}.md`)), ...said)
  if (id !== idFor(draft.name)) notes.push(fill(SAYS.savedBeside, idFor(draft.name), id))
  if (added.length + replaced.length === 0) notes.push(SAYS.unchanged)
  if (replaced.length > 0 && (await findPersona(id, folders))) await giveUp([fill(SAYS.personaOf, id)], id, target)
  await saveFiles(folder, id, files)
  return { ...draft, id }
}

const placeOf = ({ id }: Persona, { stateDir, user }: Target): { file: string; label: string } => ({
  file: stateFile(stateDir, id, user),
  label: id,
})

async function takeOver(json: unknown, target: Target): Promise<Restored> {
  const { persona } = await sourceOf(DEFAULT_PERSONA, target.stateDir)
  const scene = { ...target.scene, persona }
  const place = placeOf(persona, target)
  const { seed, dice, zone, profile } = await withState(place, { ...target, scene }, (store) => store.value)
  const fresh = { ...createState(scene.at, scene, 0), seed, dice, zone, profile }
  const { state, ...lines } = fromLegacy(json, fresh, scene.at, scene)
  const loss = await lossOf({ ...place, state }, target)
  if (loss) await giveUp([loss], persona.id, target)
  await putState({ ...place, state }, loss !== undefined, target)
  return { id: persona.id, ...lines }
}

async function addEmotions(
  { defs: added, taken, dropped }: Recognised & { format: 'emotions' },
  target: Target,
): Promise<Restored> {
  const { id } = target.scene.persona
  const source = await sourceOf(id, target.stateDir)
  const { defs, replaced } = mergeDefinitions(source.persona.emotions, added)
  const folder = ownFolder(target.stateDir)
  const edited = (await pathsOf(folder, id)).get('.emotions.json')
  if (edited && source.brokenFile('emotions.json')) await giveUp([fill(SAYS.unreadable, edited)], id, target)
  else if (edited && replaced.length > 0) await giveUp([fill(SAYS.definitions, someOf(replaced))], id, target)
  else if (replaced.length > 0) target.notes.push(fill(SAYS.sameNames, source.persona.name, someOf(replaced)))
  await source.saveEmotions(defs)
  target.notes.push(fill(SAYS.emotionsIn, edited ?? join(folder, `${id}.emotions.json`)))
  return { id, taken, dropped }
}

async function addLevels(fields: Fields, target: Target): Promise<Restored> {
  const { persona } = await sourceOf(target.scene.persona.id, target.stateDir)
  const scene = { ...target.scene, persona }
  return withState(placeOf(persona, target), { ...target, scene }, (store) =>
    store.save((current) => {
      const { state, ...lines } = withLevels(current, fields, sceneOf(current, scene.at, scene))
      return { value: state, result: { id: persona.id, ...lines } }
    }),
  )
}

export async function apply(read: Recognised, target: Target): Promise<Applied> {
  const named = async (done: Promise<Restored>): Promise<Applied> => {
    const restored = await done
    const { name, lore } = (await sourceOf(restored.id, target.stateDir)).persona
    return { ...restored, name, loreEntries: read.format === 'export' ? lore.length : 0 }
  }
  switch (read.format) {
    case 'mianmian-0.1':
    case 'mianmian-0.2':
      return named(takeOver(read.json, target))
    case 'export':
      return named(restore(read.own, target))
    case 'emotions':
      return named(addEmotions(read, target))
    case 'emotion-state':
      return named(addLevels(read.fields, target))
    default:
      return addPersona(read.draft, target)
  }
}
