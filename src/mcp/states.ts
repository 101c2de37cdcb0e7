/**
 * Opens each user's state with each character. The latest few stay open, and every call first takes in what other
 * processes and edits by hand have done.
 */
import { deleteState, hasState, open, type StateAddress } from '../companion/assemble.js'
import type { Companion } from '../companion/companion.js'
import { readSettings, type Settings } from '../engine/index.js'
import { DEFAULT_LANGUAGE, type Language } from '../language/phrase.js'
import { findPersona } from '../persona/catalog.js'
import { personaFolders } from '../persona/folders.js'
import { openPreferences } from '../store/preferences.js'

/** The least recently used is closed first. */
export const MOST_OPEN = 16
/** A tool call cannot wait, watch a file or offer a slash command. */
const FIXED: Partial<Settings> = { pace: 'instant', delivery: 'live', hotReload: false, registerCommands: false }

export interface Ids {
  readonly user_id: string
  readonly character_id: string
}

interface Opened {
  readonly user: string
  readonly companion: Companion
}

/** The caller must make one call at a time. */
export class States {
  private readonly opened = new Map<string, Opened>()
  private settings = readSettings({}).settings
  private warnings: string[] = []
  private settingsProblems: readonly string[] = []

  constructor(
    readonly stateDir: string,
    readonly options: { now: () => number; warn: (message: string) => void; language?: Language },
  ) {}

  /** What has gone wrong, or been recovered, since this was last asked. */
  takeWarnings(): string[] {
    return this.warnings.splice(0)
  }

  /** The language of prompts and errors, which belong to no one state. */
  async language(): Promise<Language> {
    await this.readSettings()
    return this.settings.language ?? DEFAULT_LANGUAGE
  }

  /** Also true of a state that is only in memory because the disk refused it. */
  async has(ids: Ids): Promise<boolean> {
    const opened = this.opened.get(await this.keyOf(ids))
    if (opened?.companion.storeProblems.length || (await hasState(this.addressOf(ids)))) return true
    await this.release((other) => other === opened)
    return false
  }

  /** Makes the state if there is none. The companion may be closed by the next call. */
  async companion(ids: Ids): Promise<Companion> {
    await this.readSettings()
    const key = await this.keyOf(ids)
    const known = this.opened.get(key)
    await known?.companion.source.reload()
    await known?.companion.refresh()
    const opened = known ?? (await this.open(ids))
    this.opened.delete(key)
    this.opened.set(key, opened)
    await this.release(() => this.opened.size > MOST_OPEN)
    return opened.companion
  }

  async delete(ids: Ids): Promise<boolean> {
    const id = (await this.personaOf(ids)) ?? ids.character_id
    await this.release(({ user, companion }) => user === ids.user_id && companion.persona.id === id)
    return deleteState(this.addressOf(ids))
  }

  close(): Promise<void> {
    return this.release(() => true)
  }

  private async release(which: (opened: Opened) => boolean): Promise<void> {
    for (const [key, opened] of this.opened) {
      if (!which(opened)) continue
      this.opened.delete(key)
      await opened.companion.close()
    }
  }

  private personaOf({ character_id }: Ids): Promise<string | undefined> {
    return findPersona(character_id, personaFolders(this.stateDir))
  }

  /** The same under every alias, and different once a neutral character has been given a persona. */
  private async keyOf(ids: Ids): Promise<string> {
    const persona = await this.personaOf(ids)
    return JSON.stringify([ids.user_id, persona ?? ids.character_id, persona !== undefined])
  }

  private addressOf({ user_id: user, character_id: character }: Ids): StateAddress {
    return { stateDir: this.stateDir, user, character }
  }

  private warn(message: string): void {
    this.warnings.push(message)
    this.options.warn(message)
  }

  /** Reads the settings that the user has chosen in DSH, such as a time zone or another country's help line. */
  private async readSettings(): Promise<void> {
    const preferences = await openPreferences(this.stateDir, undefined, () => this.options.language ?? DEFAULT_LANGUAGE)
    await preferences.close()
    const { settings, problems } = readSettings(preferences.value.overrides)
    const known = this.settingsProblems
    this.settingsProblems = [...preferences.problems, ...problems]
    for (const problem of this.settingsProblems) if (!known.includes(problem)) this.warn(problem)
    this.settings = {
      ...settings,
      ...FIXED,
      stateDir: this.stateDir,
      language: this.options.language ?? settings.language,
    }
  }

  private async open({ user_id: user, character_id: character }: Ids): Promise<Opened> {
    const warn = (message: string): void => this.warn(message)
    const companion = await open({ now: this.options.now, settings: () => this.settings, user, character, warn })
    return { user, companion }
  }
}
