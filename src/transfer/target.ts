/** The state folder that an import or an export works on, and its states, each opened for a moment. */
import { createState, type ImportEntry, type Scene, type State, sceneOf, wholeState } from '../engine/index.js'
import type { Language, Phrase } from '../language/phrase.js'
import { locate } from '../persona/load.js'
import { openSource, type PersonaSource } from '../persona/source.js'
import type { JournalledStore } from '../store/journalled.js'
import { openState, type StateFile, stateFile } from '../store/states.js'
import { adoptLegacy } from './formats/legacy.js'
import type { Report } from './report.js'

/** The role that a host has open. A `Companion` is one. */
export interface OpenRole {
  readonly source: PersonaSource
  readonly state: State
  scene(): Scene
  refresh(): Promise<void>
}

export interface Folder {
  readonly stateDir: string
  /** Gives the time, the settings and the user's language. */
  readonly scene: Pick<Scene, 'at' | 'persona' | 'settings'> & { readonly userLanguage: Language }
  /** Hears what a store has to say, such as a recovery. */
  readonly warn?: (message: string) => void
}

/** The folder that an import goes into, and how. */
export interface Target extends Folder {
  readonly user?: string
  readonly overwrite: boolean
  /** Further lines for the report. Each step of the import may add to them. */
  readonly notes: Phrase[]
}

/** What an import did, and to which persona. */
export type Applied = Report & {
  readonly id: string
  readonly name: string
  readonly loreEntries?: number
  readonly added?: ImportEntry
  readonly imports?: readonly ImportEntry[]
}

/** Nothing is watched, so it needs no closing. A character with no files is a neutral one. */
export const openPersona = async (character: string, stateDir: string): Promise<PersonaSource> =>
  openSource(await locate({ character }, stateDir), { forgiving: true })

export const stateFileOf = (id: string, { stateDir, user }: Target): StateFile => ({
  file: stateFile(stateDir, id, user),
  label: id,
})

/** The state with every line of its journal in it, as an export holds it. */
export const withAllLines = (state: State, { scene }: Pick<Folder, 'scene'>, store?: JournalledStore): State =>
  wholeState(state, sceneOf(state, scene.at, { ...scene, archive: store?.archive }))

/** Opens a store of its own, as another process would, so that the lock keeps a running host's updates safe. */
export async function withState<R>(
  { file, label }: StateFile,
  { scene, warn }: Folder,
  work: (store: JournalledStore) => R | Promise<R>,
): Promise<R> {
  const store = await openState({
    file,
    label,
    create: () => createState(scene.at, scene, scene.at),
    adopt: (json, fresh) => adoptLegacy(json, fresh, scene.at, scene),
    lazy: true,
    warn,
    language: () => scene.userLanguage,
  })
  try {
    return await work(store)
  } finally {
    await store.close()
  }
}
