/** The exports that lie in the state folder: saving one, and making erasing and forgetting reach them. */
import { basename, join } from 'node:path'
import { InputError, isRecord } from '../base/shape.js'
import { without } from '../engine/index.js'
import { idFor, isFileName, jsonFile } from '../persona/files.js'
import { decode, ifThere, parseJson, pathsIn, readBytes, remove, whyOf, writeAtomically } from '../store/disk.js'
import type { JsonObject } from '../store/document.js'
import { locked } from '../store/lock.js'
import type { Scrubber } from '../store/scrub.js'
import { placeOf, stateFile } from '../store/states.js'
import { itemsOf } from './formats/json.js'
import { MAX_EXPORT_BYTES, stateIn, withHeader } from './formats/own.js'
import { REFUSED } from './report.js'

const EXPORTS = 'exports'
/** `<role>-20270112-121005.json`, with `-2` and so on for a further one in the same second. */
const EXPORT_FILE = /^(.+)-\d{8}-\d{6}(?:-\d+)?\.json$/

/** A character with no files may be called anything. */
const stemOf = (id: string): string => (isFileName(id) ? id : idFor(id))

const filesIn = (stateDir: string, ending = /\.json$/): Promise<string[]> =>
  pathsIn(join(stateDir, EXPORTS), (name) => ending.test(name))

/** The exports that were made while this role was in use. Erasing the role removes them. */
export const exportsOf = async (stateDir: string, id: string): Promise<string[]> =>
  (await filesIn(stateDir)).filter((file) => EXPORT_FILE.exec(basename(file))?.[1] === stemOf(id))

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
async function revise(stateDir: string, file: string, paths: readonly string[], edit: (state: unknown) => unknown) {
  const place = placeOf(stateDir, file)
  const reviseOne = async (path: string): Promise<void> => {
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
    await writeAtomically(path, jsonFile({ ...document, ...(isHead ? { state } : { states: rest }) }))
  }
  let failure: InputError | undefined
  for (const path of paths)
    await locked(path, () => reviseOne(path)).catch((error) => {
      failure ??= new InputError(REFUSED.exportStays(path, whyOf(error)))
    })
  if (failure) throw failure
}

export const eraseInExports = async (stateDir: string, file: string): Promise<void> =>
  revise(stateDir, file, await filesIn(stateDir), () => undefined)

/** The exports lose just what has been forgotten. One that is unfinished or no longer parses goes whole if it holds that. */
export const exportsScrubber = (stateDir: string, file: string): Scrubber => ({
  paths: () => filesIn(stateDir, /\.json(?:\.\w+\.tmp)?$/),
  isEditable: async (path) => path.endsWith('.json') && (await ifThere(documentIn(path))) !== undefined,
  edit: (paths, gone) =>
    revise(stateDir, file, paths, (json) => {
      const state = stateIn(json, 'state')
      const rest = gone.reduce(without, state)
      return rest === state ? json : withHeader(rest)
    }),
})
