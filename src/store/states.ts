/**
 * Where each state is kept. Users and characters may be named by any text.
 *
 *     state.json                      the default user with the default persona
 *     states/<character>.json         the default user with any other
 *     users/<user>/<character>.json   any other user
 */
import { createHash } from 'node:crypto'
import { basename, join, relative } from 'node:path'
import { STATE_FORMAT, STATE_VERSION, type State, stateShape } from '../engine/index.js'
import { backupOf, deleteFileStore, journalOf, siblingOf } from './copies.js'
import { pathsIn } from './disk.js'
import { type Format, hasHeaderOf, readContent } from './document.js'
import { openFileStore } from './file.js'
import { JournalFile } from './journal.js'
import { type JournalledStore, type JournalOptions, withJournal } from './journalled.js'
import type { StoreOptions } from './load.js'
import { toFormat3 } from './upgrade.js'

const DEFAULT = 'default'
const STATE_FILE = /^([^.]+)(?:\.own)?\.json(?:\.bak)?$/

export const stateFormat: Format<State> = {
  format: STATE_FORMAT,
  version: STATE_VERSION,
  shape: stateShape,
  upgrades: { 2: toFormat3 },
}

export interface StateFile {
  readonly file: string
  /** The character's id. It is missing if no copy of the state can be read. */
  readonly label?: string
}

export const openState = async (
  options: Omit<StoreOptions<State>, keyof Format<State>> & JournalOptions,
): Promise<JournalledStore> => withJournal(await openFileStore({ ...stateFormat, ...options }), options.file, options)

export async function deleteStateFile(file: string): Promise<void> {
  await deleteFileStore(file, stateFormat)
  await new JournalFile(journalOf(file)).erase()
}

/** A readable start, then a digest of the exact text: safe on Windows, and distinct where the disk ignores case. */
function safeName(text: string): string {
  const start = (text.toLowerCase().match(/[a-z0-9\u4e00-\u9fa5]+/g) ?? ['x']).join('-').slice(0, 24)
  return `${start}-${createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, 20)}`
}

const folderOf = (stateDir: string, user: string): string =>
  user === DEFAULT ? join(stateDir, 'states') : join(stateDir, 'users', safeName(user))

export const stateFile = (stateDir: string, character: string, user = DEFAULT): string =>
  user === DEFAULT && character === DEFAULT
    ? join(stateDir, 'state.json')
    : join(folderOf(stateDir, user), `${safeName(character)}.json`)

/** Nothing if no state of ours is kept at `file`. */
async function peekState(file: string): Promise<StateFile | undefined> {
  let found: StateFile | undefined
  for (const path of [siblingOf(file), file].flatMap((own) => [own, backupOf(own)])) {
    const content = await readContent(path, stateFormat)
    if (content.kind === 'ours') return { file, label: content.label }
    if (content.kind === 'damaged' || content.kind === 'newer') found = { file }
  }
  return found
}

/** Whether a state of ours is kept at `file`, readable or not. */
export async function stateExists(file: string): Promise<boolean> {
  for (const path of [file, siblingOf(file)]) if (await hasHeaderOf(path, stateFormat)) return true
  return (await peekState(file)) !== undefined
}

/** The state at `first`, then those in the folders. They are read one at a time, since each can be large. */
async function statesIn(first: string, folders: readonly string[]): Promise<StateFile[]> {
  const files = new Set([first])
  for (const folder of folders) {
    const stems = (await pathsIn(folder)).flatMap((path) => STATE_FILE.exec(basename(path))?.[1] ?? [])
    for (const stem of stems.sort()) files.add(join(folder, `${stem}.json`))
  }
  const states = []
  for (const file of files) states.push(await peekState(file))
  return states.filter((state) => state !== undefined)
}

/** The characters that a user has a state with, each named as it was when that state was made. */
export async function charactersOf(stateDir: string, user = DEFAULT): Promise<string[]> {
  const first = stateFile(stateDir, DEFAULT, user)
  const states = await statesIn(first, [folderOf(stateDir, user)])
  return states.flatMap(({ file, label }) => label ?? (file === first ? DEFAULT : []))
}

/** Every state of every user. */
export async function allStates(stateDir: string): Promise<StateFile[]> {
  const users = await pathsIn(join(stateDir, 'users'))
  return statesIn(stateFile(stateDir, DEFAULT), [folderOf(stateDir, DEFAULT), ...users.sort()])
}

/** A state's path within the folder, as an export names it: the same on every system. */
export const placeOf = (stateDir: string, file: string): string => relative(stateDir, file).replaceAll('\\', '/')

const NAME = '[a-z0-9\\u4e00-\\u9fa5-]{1,24}-[0-9a-f]{20}'
const PLACE = new RegExp(`^(?:state|(?:states|users/${NAME})/${NAME})\\.json$`)

export const isPlace = (place: string): boolean => PLACE.test(place)
