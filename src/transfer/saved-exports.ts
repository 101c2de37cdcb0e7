/** The exports that lie in the state folder: saving one, and making erasing and forgetting reach them. */
import fs from 'node:fs/promises'
import { basename, join } from 'node:path'
import { InputError, isRecord } from '../base/shape.js'
import { type Gone, without } from '../engine/index.js'
import { fill } from '../language/phrase.js'
import { idFor, isFileName } from '../persona/files.js'
import { decode, ifThere, parseJson, readBytes, remove, whyOf, writeAtomically } from '../store/disk.js'
import { locked } from '../store/lock.js'
import { type Copies, holder, type Scrubber, textIn } from '../store/scrub.js'
import { placeOf, stateFile } from '../store/states.js'
import { itemsOf } from './formats/json.js'
import { MAX_EXPORT_BYTES, stateIn, withHeader } from './formats/own.js'
import { SAYS } from './words.js'

const EXPORTS = 'exports'
/** `<role>-20270112-121005.json`, with `-2` and so on for a further one in the same second. */
const EXPORT_FILE = /^(.+)-\d{8}-\d{6}(?:-\d+)?\.json$/

type Document = Record<string, unknown>

/** A character with no files may be called anything. */
const stemOf = (id: string): string => (isFileName(id) ? id : idFor(id))

async function filesIn(stateDir: string, ending = /\.json$/): Promise<string[]> {
  const folder = join(stateDir, EXPORTS)
  return ((await ifThere(fs.readdir(folder))) ?? [])
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name))
}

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
async function documentIn(path: string): Promise<Document | undefined> {
  try {
    const json = parseJson(decode(await readBytes(path, MAX_EXPORT_BYTES)))
    return isRecord(json) ? json : undefined
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

/**
 * Gives each export's copy of the state kept at `file` to `edit`. Where that gives nothing, the copy goes.
 * An export that fails does not hold up the others.
 */
async function revise(
  stateDir: string,
  file: string,
  paths: readonly string[],
  edit: (state: unknown) => unknown,
): Promise<void> {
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
    await writeAtomically(
      path,
      `${JSON.stringify({ ...document, ...(isHead ? { state } : { states: rest }) }, null, 2)}\n`,
    )
  }
  let failure: InputError | undefined
  for (const path of paths)
    await locked(path, () => reviseOne(path)).catch((error) => {
      failure ??= new InputError(fill(SAYS.exportStays, path, whyOf(error)))
    })
  if (failure) throw failure
}

export const eraseInExports = async (stateDir: string, file: string): Promise<void> =>
  revise(stateDir, file, await filesIn(stateDir), () => undefined)

/** The exports lose just what has been forgotten. One that is unfinished or no longer parses goes whole if it holds that. */
export function exportsScrubber(stateDir: string, file: string): Scrubber {
  const find = async (gone: readonly Gone[]): Promise<Copies> => {
    const holds = holder(gone)
    const copies: Record<keyof Copies, string[]> = { edited: [], deleted: [] }
    for (const path of await filesIn(stateDir, /\.json(?:\.\w+\.tmp)?$/))
      if (holds(await textIn(path)))
        copies[path.endsWith('.json') && (await ifThere(documentIn(path))) ? 'edited' : 'deleted'].push(path)
    return copies
  }
  return {
    find,
    async scrub(gone) {
      const { edited, deleted } = await find(gone)
      for (const path of deleted) await remove(path)
      await revise(stateDir, file, edited, (json) => {
        const state = stateIn(json, 'state')
        const rest = gone.reduce(without, state)
        return rest === state ? json : withHeader(rest)
      })
    },
  }
}
