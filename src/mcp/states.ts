/**
 * The way to each user's state with each character. A state is opened for one call and closed again, so nothing piles
 * up however many users there are, and every call sees what other processes and edits by hand have done.
 */
import { Companion } from '../companion.js'
import { readSettings, type Settings } from '../engine/settings.js'
import { deleteState, hasState, listStates, type OpenOptions, openParts, personaFolders } from '../open.js'
import { findPersona, listPersonas, type PersonaSummary } from '../persona/catalog.js'
import { openPreferences } from '../store/preferences.js'
import type { Store } from '../store/store.js'

/** How many states that the disk would not take are held in memory. The least recently used goes first. */
export const MOST_UNSAVED = 16
/** A tool call cannot wait, watch a file or offer a slash command. */
const FIXED: Partial<Settings> = { pace: 'instant', delivery: 'live', hotReload: false, registerCommands: false }

export interface Ids {
  readonly user_id: string
  readonly character_id: string
}

interface Opened {
  readonly user: string
  readonly companion: Companion
  readonly store: Pick<Store<unknown>, 'problems'>
}

const keyOf = ({ user_id, character_id }: Ids): string => JSON.stringify([user_id, character_id])

/** One call at a time. */
export class States {
  private readonly unsaved = new Map<string, Opened>()
  private warnings: string[] = []
  private settingsProblems: readonly string[] = []

  constructor(
    private readonly stateDir: string,
    private readonly options: Pick<OpenOptions, 'now'> & { warn: (message: string) => void },
  ) {}

  /** What has gone wrong, or been recovered, since this was last asked. */
  takeWarnings(): string[] {
    return this.warnings.splice(0)
  }

  async has(ids: Ids): Promise<boolean> {
    return this.unsaved.has(keyOf(ids)) || hasState(this.addressOf(ids))
  }

  /** Makes the state if there is none. */
  async visit<R>(ids: Ids, work: (companion: Companion) => R | Promise<R>): Promise<R> {
    const key = keyOf(ids)
    const opened = this.unsaved.get(key) ?? (await this.open(ids))
    try {
      if (this.unsaved.delete(key)) await opened.companion.refresh()
      return await work(opened.companion)
    } finally {
      if (opened.store.problems.length > 0) this.unsaved.set(key, opened)
      else await opened.companion.close()
      await this.release(() => this.unsaved.size > MOST_UNSAVED)
    }
  }

  characters(user: string): Promise<string[]> {
    return listStates({ stateDir: this.stateDir, user })
  }

  personas(): Promise<PersonaSummary[]> {
    return listPersonas(personaFolders(this.stateDir))
  }

  async delete(ids: Ids): Promise<boolean> {
    // The same state may be held under an alias.
    const id = (await findPersona(ids.character_id, personaFolders(this.stateDir))) ?? ids.character_id
    await this.release(({ user, companion }) => user === ids.user_id && companion.persona.id === id)
    return deleteState(this.addressOf(ids))
  }

  close(): Promise<void> {
    return this.release(() => true)
  }

  private async release(which: (opened: Opened) => boolean): Promise<void> {
    for (const [key, opened] of this.unsaved) {
      if (!which(opened)) continue
      this.unsaved.delete(key)
      await opened.companion.close()
    }
  }

  private addressOf({ user_id: user, character_id: character }: Ids): Parameters<typeof hasState>[0] {
    return { stateDir: this.stateDir, user, character }
  }

  private warn(message: string): void {
    this.warnings.push(message)
    this.options.warn(message)
  }

  /** Those that the user has chosen in DSH, such as a time zone or another country's help line. */
  private async settings(): Promise<Settings> {
    const preferences = await openPreferences(this.stateDir, () => {})
    await preferences.close()
    const { settings, problems } = readSettings(preferences.value.overrides)
    const known = this.settingsProblems
    this.settingsProblems = [...preferences.problems, ...problems]
    for (const problem of this.settingsProblems) if (!known.includes(problem)) this.warn(problem)
    return { ...settings, ...FIXED, stateDir: this.stateDir }
  }

  private async open({ user_id: user, character_id: character }: Ids): Promise<Opened> {
    const settings = await this.settings()
    const warn = (message: string): void => this.warn(message)
    const parts = await openParts({ ...this.options, settings: () => settings, user, character, warn })
    return { user, companion: new Companion(parts), store: parts.store }
  }
}
