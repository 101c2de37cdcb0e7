/** Writes all that a state folder holds, or one role of it, as one JSON file that an import takes back. */
import { basename } from 'node:path'
import { InputError } from '../base/shape.js'
import { type State, wholeState } from '../engine/index.js'
import { isEnding, isFileName, isText, pathsOf } from '../persona/files.js'
import { indexOf, ownFolder, resolvePath } from '../persona/folders.js'
import { findCalendar } from '../persona/load.js'
import { MAX_PICTURE_BYTES } from '../persona/pictures.js'
import { readText } from '../persona/prose.js'
import { MEGABYTE, readBytes } from '../store/disk.js'
import { readPreferences } from '../store/preferences.js'
import { allStates, placeOf, stateFile } from '../store/states.js'
import { EXPORT_FORMAT, EXPORT_VERSION, MAX_EXPORT_BYTES, withHeader, withoutLocal } from './formats/own.js'
import { REFUSED } from './report.js'
import { saveAsExport } from './saved-exports.js'
import { type Folder, type OpenRole, withAllLines, withState } from './target.js'

export { exportsOf } from './saved-exports.js' // FORWARD

/** Room for the list of what was left out. */
const MARGIN = MEGABYTE

/** The role in use, which an export holds at its top level. */
interface Head {
  readonly id: string
  readonly name: string
  /** With its whole journal. */
  readonly state: State
  readonly user?: string
}

const toJson = (document: object): string => `${JSON.stringify(document, null, 2)}\n`

/** The ids that have any file in the folder, even if it is only a picture for a shipped persona. */
async function idsWithFiles(folder: string): Promise<string[]> {
  const stems = [...(await indexOf([folder])).keys()].map((name) => name.replace(/(?:\.emotions\.json|\.\w+)$/, ''))
  return stems.filter((id) => isFileName(id) && id !== 'readme')
}

/** The user's own files, by id and ending. Shipped files come with the package. Texts go in before any picture. */
async function packFiles(folder: string, ids: readonly string[], most: number, leftOut: string[]) {
  const found: { id: string; ending: string; path: string }[] = []
  for (const id of ids) for (const [ending, path] of await pathsOf(folder, id)) found.push({ id, ending, path })
  const personas = new Map<string, object>()
  let room = most
  for (const { id, ending, path } of found.sort((a, b) => Number(isText(b.ending)) - Number(isText(a.ending)))) {
    const bytes = isEnding(ending) ? await readBytes(path, MAX_PICTURE_BYTES).catch(() => undefined) : undefined
    const content = bytes?.toString(isText(ending) ? 'utf8' : 'base64')
    const size = content === undefined ? Infinity : Buffer.byteLength(toJson([[[id, ending, content]]]))
    if (size > room) leftOut.push(id + ending)
    else {
      personas.set(id, { ...personas.get(id), [ending]: content })
      room -= size
    }
  }
  return personas
}

/** The other states, the settings and the calendar. Only these are read, so no phone token can come along. */
async function packFolder(head: Head, folder: Folder, leftOut: string[]): Promise<object> {
  const { stateDir } = folder
  const states: object[] = []
  for (const kept of await allStates(stateDir)) {
    if (kept.file === stateFile(stateDir, head.id, head.user)) continue
    const place = placeOf(stateDir, kept.file)
    const state = await withState(kept, folder, (store) => store.saving && withAllLines(store.value, folder, store))
    if (state) states.push({ place, label: kept.label, state: withHeader(state) })
    else leftOut.push(place)
  }
  const { role, overrides, tuning, off } = await readPreferences(stateDir)
  const file = await findCalendar(stateDir)
  const calendar = file && (await readText(file).catch(() => void leftOut.push(basename(file))))
  return { states, settings: { role, overrides: withoutLocal(overrides), tuning, off }, calendar }
}

/** The text of the file. With no `stateDir`, it holds the head's state alone. */
export async function pack(
  head: Head,
  { stateDir, scene }: Partial<Folder> & Pick<Folder, 'scene'>,
  all: boolean,
): Promise<string> {
  const { id, name, state } = head
  const leftOut: string[] = []
  const document = {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    exportedAt: new Date(scene.at).toISOString(),
    id,
    name,
    state: withHeader(state),
    ...(all && stateDir && (await packFolder(head, { stateDir, scene }, leftOut))),
  }
  const room = MAX_EXPORT_BYTES - MARGIN - Buffer.byteLength(toJson(document))
  if (room < 0) throw new InputError(REFUSED.tooMuchToExport(MAX_EXPORT_BYTES / MEGABYTE))
  const folder = stateDir && ownFolder(stateDir)
  const ids = folder && all ? [...new Set([id, ...(await idsWithFiles(folder))])] : [id]
  const personas = folder ? await packFiles(folder, ids, room, leftOut) : new Map<string, object>()
  const others = Object.fromEntries([...personas].filter(([whose]) => whose !== id))
  return toJson({
    ...document,
    files: personas.get(id) ?? {},
    ...(all && { personas: others }),
    ...(leftOut.length > 0 && { leftOut }),
  })
}

async function exportOf(her: OpenRole, all: boolean, stateDir = her.scene().settings.stateDir): Promise<string> {
  await her.refresh()
  const scene = her.scene()
  const { id, name } = scene.persona
  const head = { id, name, state: wholeState(her.state, scene) }
  return pack(head, { stateDir: stateDir && resolvePath(stateDir), scene }, all)
}

/** Every character, state, journal and picture, with the settings and the calendar. */
export const exportAll = (her: OpenRole): Promise<string> => exportOf(her, true)

export const exportRole = (her: OpenRole): Promise<string> => exportOf(her, false)

/** Saves `exportAll` in the state folder, under a new name, and gives its path. */
export async function saveExport(her: OpenRole, stateDir: string): Promise<string> {
  const { at, userZone, persona } = her.scene()
  return saveAsExport(await exportOf(her, true, stateDir), stateDir, { id: persona.id, at, zone: userZone })
}
