/** Exports: writing a state folder or one role as a JSON file, and making erasing and forgetting reach the saved ones. */
import { basename, join } from 'node:path'
import { InputError, isRecord } from '../base/shape.js'
import { type State, wholeState, withoutForgotten } from '../engine/index.js'
import { idFor, isEnding, isFileName, isText, pathsOf } from '../persona/files.js'
import { indexFolders, ownFolder, resolvePath } from '../persona/folders.js'
import { findCalendar } from '../persona/load.js'
import { MAX_PICTURE_BYTES } from '../persona/pictures.js'
import { readText } from '../persona/prose.js'
import {
  decode,
  ifThere,
  MEGABYTE,
  parseJson,
  pathsIn,
  readBytes,
  remove,
  whyOf,
  writeAtomically,
} from '../store/disk.js'
import type { JsonObject } from '../store/document.js'
import { locked } from '../store/lock.js'
import { readPreferences } from '../store/preferences.js'
import type { Scrubber } from '../store/scrub.js'
import { allStates, placeOf, stateFile } from '../store/states.js'
import { itemsOf } from './formats/json.js'
import { EXPORT_FORMAT, EXPORT_VERSION, MAX_EXPORT_BYTES, stateIn, withHeader, withoutLocal } from './formats/own.js'
import { REFUSED } from './report.js'
import { type Folder, type OpenRole, withAllLines, withState } from './target.js'

const EXPORTS = 'exports'
/** `<role>-20270112-121005.json`, with `-2` and so on for a further one in the same second. */
const EXPORT_FILE = /^(.+)-\d{8}-\d{6}(?:-\d+)?\.json$/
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
  const index = await indexFolders([folder])
  const stems = [...index.keys()].map((name) => name.replace(/(?:\.emotions\.json|\.\w+)$/, ''))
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
    const state = await withState(kept, folder, (store) => store.canSave && withAllLines(store.value, folder, store))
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

/** A character with no files may be called anything. */
const stemOf = (id: string): string => (isFileName(id) ? id : idFor(id))

const exportFiles = (stateDir: string, ending = /\.json$/): Promise<string[]> =>
  pathsIn(join(stateDir, EXPORTS), (name) => ending.test(name))

/** The exports that were made while this role was in use. Erasing the role removes them. */
export const exportsOf = async (stateDir: string, id: string): Promise<string[]> =>
  (await exportFiles(stateDir)).filter((file) => EXPORT_FILE.exec(basename(file))?.[1] === stemOf(id))

/** Gives the path, which is new. `zone` is the user's. */
export async function saveAsExport(
  content: string,
  stateDir: string,
  { id, at, zone }: { id: string; at: number; zone: string },
): Promise<string> {
  const time = new Date(at).toLocaleString('sv', { timeZone: zone }).replace(/[-:]/g, '').replace(' ', '-')
  const stem = join(stateDir, EXPORTS, `${stemOf(id)}-${time}`)
  const taken = await exportsOf(stateDir, id)
  let path = `${stem}.json`
  for (let copy = 2; taken.includes(path); copy++) path = `${stem}-${copy}.json`
  await writeAtomically(path, content)
  return path
}

/** Nothing for a file that is not whole JSON, which no import would take. */
async function documentIn(path: string): Promise<JsonObject | undefined> {
  try {
    const json = parseJson(decode(await readBytes(path, MAX_EXPORT_BYTES)))
    return isRecord(json) ? json : undefined
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

/** Edits each export's copy of the state at `file`, or removes it if `edit` gives nothing. A failure is thrown last. */
async function editCopies(stateDir: string, file: string, paths: readonly string[], edit: (state: unknown) => unknown) {
  const place = placeOf(stateDir, file)
  const editOne = async (path: string): Promise<void> => {
    const document = await ifThere(documentIn(path))
    if (!document) return
    const isHead = typeof document.id === 'string' && stateFile(stateDir, document.id) === file
    const states = itemsOf(document.states).filter(isRecord)
    const other = states.find((kept) => kept.place === place)
    if (!isHead && !other) return
    const before = isHead ? document.state : other?.state
    const state = edit(before)
    if (state === before) return
    if (isHead && !state) return remove(path)
    const rest = states.flatMap((kept) => (kept !== other ? [kept] : state ? [{ ...kept, state }] : []))
    await writeAtomically(path, toJson({ ...document, ...(isHead ? { state } : { states: rest }) }))
  }
  let failure: InputError | undefined
  for (const path of paths)
    await locked(path, () => editOne(path)).catch((error) => {
      failure ??= new InputError(REFUSED.exportStays(path, whyOf(error)))
    })
  if (failure) throw failure
}

export const eraseInExports = async (stateDir: string, file: string): Promise<void> =>
  editCopies(stateDir, file, await exportFiles(stateDir), () => undefined)

/** The exports lose just what has been forgotten. One that is unfinished or no longer parses goes whole if it holds that. */
export const exportsScrubber = (stateDir: string, file: string): Scrubber => ({
  paths: () => exportFiles(stateDir, /\.json(?:\.\w+\.tmp)?$/),
  isEditable: async (path) => path.endsWith('.json') && (await ifThere(documentIn(path))) !== undefined,
  edit: (paths, gone) =>
    editCopies(stateDir, file, paths, (json) => {
      const state = stateIn(json, 'state')
      const rest = gone.reduce(withoutForgotten, state)
      return rest === state ? json : withHeader(rest)
    }),
})
