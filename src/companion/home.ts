/** What a long-running host holds: the current role, the other characters, and the choices that outlast a restart. */
import { homedir } from 'node:os'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { InputError, isRecord, ShapeError } from '../base/shape.js'
import { readSettings, type Settings, settingsShape, withoutSources } from '../engine/index.js'
import { phrasesOf } from '../language/index.js'
import { DEFAULT_LANGUAGE, type Language, type Phrase } from '../language/phrase.js'
import { DEFAULT_PERSONA, stampOfPersona } from '../persona/catalog.js'
import { isShipped, PersonaEditor } from '../persona/editor.js'
import { indexFolders, keyOf, resolvePath } from '../persona/folders.js'
import { UNNAMED } from '../persona/prose.js'
import { whyOf } from '../store/disk.js'
import { joinOff, openPreferences, type Preferences, preferencesShape } from '../store/preferences.js'
import { amend, type Store } from '../store/store.js'
import { deleteState, emitWarning, type OpenOptions, open } from './assemble.js'
import type { Companion } from './companion.js'
import { collectAgenda, handOver } from './handover.js'

const SAY = phrasesOf((words) => words.personaFiles)

export function defaultStateDir(): string {
  const dshHome = process.env.DSH_HOME?.trim()
  return join(dshHome ? resolvePath(dshHome) : join(homedir(), '.dsh'), 'mianmian')
}

/** The setting's proper name and its checked value. */
function readOverride(key: string, value: unknown): [string, unknown] {
  const read: Record<string, unknown> = settingsShape.parse({ [key]: value })
  const name = Object.keys(settingsShape.fields).find((known) => keyOf(known) === keyOf(key)) ?? key
  if (name === 'stateDir') throw new ShapeError(name, SAY.onlyInConfig)
  return [name, value === undefined || value === null ? undefined : read[name]]
}

/** Lays the user's overrides over the config. A bad override is reported and skipped. */
function applyOverrides(config: Settings, from: Preferences) {
  const overrides: Partial<Settings> = {}
  const strays = Object.keys(from).filter((key) => !Object.hasOwn(preferencesShape.fields, key))
  const problems = strays.map((key) => SAY.strayKey(key))
  for (const [key, given] of Object.entries(from.overrides)) {
    try {
      const [name, value] = readOverride(key, given)
      if (value !== undefined) Object.assign(overrides, { [name]: value })
    } catch (error) {
      problems.push(SAY.badOverride(whyOf(error)))
    }
  }
  return { from, overrides, settings: { ...config, ...overrides }, problems }
}

type Applied = ReturnType<typeof applyOverrides>

export class Home extends PersonaEditor {
  /** The current role. A switch replaces it, so do not hold on to it. */
  companion!: Companion
  private applied: Applied | undefined
  /** Why the chosen role is not the one in use. */
  private standInReason: Phrase | undefined
  /** The stamp of the chosen role's files when it last failed to open. It is retried only once they change. */
  private failedStamp: string | undefined
  private closed = false

  constructor(
    stateDir: string,
    private readonly config: { readonly settings: Settings; readonly problems: readonly Phrase[] },
    private readonly preferences: Store<Preferences>,
    readonly options: Pick<OpenOptions, 'now' | 'model' | 'search'> & { warn: (message: string) => void },
  ) {
    super(stateDir)
  }

  /** The config, with the overrides on top. The same object until one of them changes. */
  get settings(): Settings {
    return this.withOverrides().settings
  }

  /** The config with its defaults, without the overrides. */
  get configured(): Settings {
    return this.config.settings
  }

  get overrides(): Partial<Settings> {
    return this.withOverrides().overrides
  }

  get tuning(): boolean {
    return this.preferences.value.tuning
  }

  /** Why changes to the state or the settings are only in memory, while they are. */
  get unsaved(): Phrase | undefined {
    return this.companion.unsaved ?? this.preferences.unsaved
  }

  /** What is wrong now, and what has been recovered since the start, in the user's language. */
  get problems(): string[] {
    const { source, storeProblems } = this.companion
    const own = [...this.config.problems, ...this.withOverrides().problems].map((problem) => problem[this.language])
    const held = [...this.preferences.problems, ...source.problems, ...storeProblems]
    return [...own, ...held, ...(this.standInReason ? [this.standInReason[this.language]] : [])]
  }

  get language(): Language {
    const { state, persona } = this.companion ?? {}
    return this.settings.language ?? state?.language ?? persona?.language ?? DEFAULT_LANGUAGE
  }

  /** Opens the chosen role, else the default one, else a blank one that touches no state: the host must boot. */
  async start(): Promise<void> {
    for (const id of new Set([this.chosen(), DEFAULT_PERSONA])) {
      try {
        this.companion = await this.openRole(id, true)
        const holder = this.standInReason ? this.chosen() : this.companion.state.agenda.heldBy
        await collectAgenda(this.companion, this.stateDir, holder, true).catch((error) =>
          this.options.warn(whyOf(error)[this.language]),
        )
        return
      } catch (error) {
        this.standInFor(id, error)
      }
    }
    const settings = (): Settings => ({ ...this.settings, stateDir: undefined })
    this.companion = await open({ ...this.options, settings, persona: { name: UNNAMED } })
  }

  /** Refuses a shipped persona. With `state`, its state goes too. If it is the current role, the default takes over. */
  removePersona(id: string, { state = false } = {}): Promise<void> {
    return this.edit(id, async (character) => {
      if (await isShipped(character)) throw new InputError(SAY.isShipped(character))
      if ([this.companion.persona.id, this.chosen()].includes(character)) await this.choose(DEFAULT_PERSONA, true)
      await collectAgenda(this.companion, this.stateDir, character, false)
      if (state) await this.companion.amend(withoutSources)
      if (state) await deleteState({ stateDir: this.stateDir, character })
      await this.removeFiles(character)
    })
  }

  /** An unknown or broken role is refused, and nothing changes. */
  switchRole(typed: string): Promise<void> {
    return this.serially(async () => this.choose(await this.resolve(typed), false))
  }

  /** Overrides settings; `undefined` or `null` removes an override. If any is bad, none is applied. */
  async set(changes: { readonly [K in keyof Settings]?: unknown }): Promise<void> {
    if (!isRecord(changes)) throw new InputError(SAY.settingsNotAnObject)
    const read = Object.entries(changes).map(([key, value]) => readOverride(key, value))
    await amend(this.preferences, (now) => {
      const others = Object.entries(now.overrides).filter(([key]) => !read.some(([name]) => keyOf(name) === keyOf(key)))
      return { ...now, overrides: Object.fromEntries([...others, ...read.filter(([, value]) => value !== undefined)]) }
    })
  }

  setTuning(tuning: boolean): Promise<void> {
    return amend(this.preferences, (now) => (now.tuning === tuning ? now : { ...now, tuning }))
  }

  isOn(chat: string): boolean {
    return !this.preferences.value.off.includes(chat)
  }

  setOn(chat: string, on: boolean): Promise<void> {
    return amend(this.preferences, (now) => {
      if (now.off.includes(chat) !== on) return now
      return { ...now, off: on ? now.off.filter((id) => id !== chat) : joinOff(now.off, [chat]) }
    })
  }

  /** Erases the current role's state with all its copies. Reminders, persona files and settings stay. */
  erase(): Promise<void> {
    return this.serially(() => this.companion.erase())
  }

  /** Takes in what other processes have saved, a switch of role included. */
  refresh(): Promise<void> {
    return this.serially(async () => {
      await this.preferences.refresh()
      await this.followChoice()
      await this.companion.refresh()
    })
  }

  close(): Promise<void> {
    return this.serially(async () => {
      this.closed = true
      await Promise.all([this.companion.close(), this.preferences.close()])
    })
  }

  protected afterEdit(): Promise<void> {
    return this.companion.source.reload()
  }

  private chosen(): string {
    return this.preferences.value.role ?? DEFAULT_PERSONA
  }

  /** Switches role, and saves the choice. */
  private async choose(role: string, forgiving: boolean): Promise<void> {
    await this.switchTo(role, forgiving)
    await amend(this.preferences, (now) => (now.role === role ? now : { ...now, role }))
  }

  /** Switches to the role in the settings file, which another process may have changed. */
  private async followChoice(): Promise<void> {
    const chosen = this.chosen()
    const index = this.standInReason && (await indexFolders(this.folders))
    const files = index && [chosen, ...index.keys(), await stampOfPersona(keyOf(chosen), index)].join('\n')
    if (files && files === this.failedStamp) return
    this.failedStamp = files
    await this.switchTo(chosen, true).catch((error) => this.standInFor(chosen, error))
  }

  /** Cached. A new problem is warned of when it first appears. */
  private withOverrides(): Applied {
    const { applied: before } = this
    const from = this.preferences.value
    if (before?.from === from) return before
    const applied = applyOverrides({ ...this.config.settings, stateDir: this.stateDir }, from)
    this.applied = before?.from.overrides === from.overrides ? { ...before, from } : applied
    for (const problem of applied.problems)
      if (!before?.problems.some((known) => isDeepStrictEqual(known, problem)))
        this.options.warn(problem[this.language])
    return this.applied
  }

  private async openRole(id: string, forgiving: boolean): Promise<Companion> {
    const persona = await this.resolve(id)
    return open({ ...this.options, settings: () => this.settings, persona, forgiving })
  }

  private async switchTo(id: string, forgiving: boolean): Promise<void> {
    const earlier = this.companion
    const isCurrent = async (): Promise<boolean> =>
      earlier.persona.id === id || earlier.persona.id === (await this.resolve(id))
    if (!this.closed && !(await isCurrent())) {
      const next = await this.openRole(id, forgiving)
      await handOver(earlier, next, () => {
        this.companion = next
      })
    }
    this.standInReason = undefined
    this.failedStamp = undefined
  }

  private standInFor(id: string, error: unknown): void {
    const problem = SAY.standingIn(id, whyOf(error))
    if (!isDeepStrictEqual(problem, this.standInReason)) this.options.warn(problem[this.language])
    this.standInReason = problem
  }
}

/** Never rejects for bad config or files: what is wrong goes to `warn` and shows in `problems`. */
export async function openHome(
  config: unknown,
  options: Partial<Pick<OpenOptions, 'now' | 'warn' | 'model' | 'search'>> = {},
): Promise<Home> {
  const { now = () => Date.now(), warn = emitWarning, model, search } = options
  const { settings, phrases: problems } = readSettings(config)
  for (const problem of problems) warn(problem[settings.language ?? DEFAULT_LANGUAGE])
  const stateDir = settings.stateDir ? resolvePath(settings.stateDir) : defaultStateDir()
  let home: Home | undefined
  const language = (): Language => home?.language ?? settings.language ?? DEFAULT_LANGUAGE
  const preferences = await openPreferences(stateDir, warn, language)
  home = new Home(stateDir, { settings, problems }, preferences, { now, warn, model, search })
  await home.start()
  return home
}
