/** Puts a companion together: a persona from wherever it is, and its state with one user. */
import { randomInt } from 'node:crypto'
import { createState, type Settings, type State, type World } from '../engine/index.js'
import { DEFAULT_LANGUAGE, type Language } from '../language/phrase.js'
import { findPersona } from '../persona/catalog.js'
import { personaFolders, resolvePath } from '../persona/folders.js'
import { checkedName, locate, type Wanted } from '../persona/load.js'
import { openSource, type PersonaSource } from '../persona/source.js'
import { withJournal } from '../store/journalled.js'
import { scrubberBeside } from '../store/scrub.js'
import { charactersOf, deleteStateFile, openState, stateExists, stateFile, stateFormat } from '../store/states.js'
import { memoryStore, type Store } from '../store/store.js'
import { eraseInExports, exportsScrubber } from '../transfer/export.js'
import { adoptLegacy } from '../transfer/formats/legacy.js'
import { Companion } from './companion.js'
import type { Model, Search } from './side-calls.js'
import type { CompanionParts } from './writer.js'

export interface OpenOptions extends Wanted {
  readonly settings: () => Settings
  /** Any text. `default`, or none, is the user of DSH. */
  readonly user?: string
  readonly now: () => number
  /** Lets her make side calls. */
  readonly model?: Model
  readonly search?: Search
  /** Told of a recovery, a broken edit or a failure to save, once each. The default is a process warning. */
  readonly warn?: (message: string) => void
  /** Starts in spite of a broken persona file, if there is a version to fall back on. */
  readonly forgiving?: boolean
}

export interface StateAddress {
  readonly stateDir: string
  readonly user?: string
  readonly character: string
}

export const emitWarning = (message: string): void => process.emitWarning(message, 'mianmian')

export async function openParts(options: OpenOptions): Promise<CompanionParts> {
  const { settings, now, model, search, forgiving, warn = emitWarning } = options
  const user = checkedName(options.user, 'user')
  const { stateDir: typed, hotReload } = settings()
  const stateDir = typed && resolvePath(typed)
  const location = await locate(options, stateDir, settings().language)
  // Opening may need a language for a warning before the persona or the state is there.
  const opened: { source?: PersonaSource; store?: Store<State> } = {}
  const language = (): Language =>
    settings().language ?? opened.store?.value.language ?? opened.source?.persona.language ?? DEFAULT_LANGUAGE
  // Only files in a folder of the user's can be edited, so only those are watched.
  const watch = hotReload && Boolean(location.editable)
  const source = await openSource(location, { watch, forgiving, warn, language })
  opened.source = source

  const world = (): World => ({ persona: source.persona, settings: settings() })
  const create = (): State => createState(now(), world(), randomInt(2 ** 32))
  const onDisk = (folder: string, file = stateFile(folder, location.id, user)): Promise<Store<State>> =>
    openState({
      file,
      label: options.character ?? location.id,
      create,
      adopt: (json, fresh) => adoptLegacy(json, fresh, now(), world()),
      scrubbers: [scrubberBeside(file, stateFormat), exportsScrubber(folder, file)],
      eraseElsewhere: () => eraseInExports(folder, file),
      warn,
      language,
    })
  try {
    const store = stateDir
      ? await onDisk(stateDir)
      : await withJournal(memoryStore(create), undefined, { scrubbers: [] })
    opened.store = store
    return { store, source, settings, now, model, search, warn }
  } catch (error) {
    source.close()
    throw error
  }
}

/** Without a `stateDir` she lives in memory. With one, her state is on the disk from this moment. */
export async function open(options: OpenOptions): Promise<Companion> {
  return new Companion(await openParts(options))
}

async function fileAt({ stateDir, user, character }: StateAddress): Promise<string> {
  const id = await findPersona(checkedName(character, 'character'), personaFolders(stateDir))
  return stateFile(resolvePath(stateDir), id ?? character, checkedName(user, 'user'))
}

/** The characters that a user has a state with. Each can be given to `open` as `character`. */
export async function listStates({ stateDir, user }: Omit<StateAddress, 'character'>): Promise<string[]> {
  return charactersOf(resolvePath(stateDir), checkedName(user, 'user'))
}

export async function hasState(address: StateAddress): Promise<boolean> {
  return stateExists(await fileAt(address))
}

/** Deletes a state with all its copies, and says whether there was one. Close its companion first. */
export async function deleteState(address: StateAddress): Promise<boolean> {
  const file = await fileAt(address)
  const existed = await stateExists(file)
  if (existed) await deleteStateFile(file)
  await eraseInExports(resolvePath(address.stateDir), file)
  return existed
}
