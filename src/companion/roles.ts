/** Opens a home, and keeps its role in step with the user's choice. */
import { homedir } from 'node:os'
import { join } from 'node:path'
import { queue } from '../base/queue.js'
import { InputError, isRecord } from '../base/shape.js'
import { readSettings, type Settings, withoutSources } from '../engine/index.js'
import { fill, type Language, type Phrase } from '../language/phrase.js'
import { DEFAULT_PERSONA, indexOf, keyOf, resolvePersona, stampOfPersona } from '../persona/catalog.js'
import * as manage from '../persona/manage.js'
import type { Picture } from '../persona/pictures.js'
import { SAYS } from '../persona/words.js'
import { whyOf } from '../store/disk.js'
import { OFF_CHATS_KEPT, openPreferences, type Preferences } from '../store/preferences.js'
import type { Store } from '../store/store.js'
import { deleteState, emitWarning, type OpenOptions, open, personaFolders, resolvePath } from './assemble.js'
import type { Companion } from './companion.js'
import { collectAgenda, handOver } from './handover.js'
import { type Applied, applyOverrides, readOverride } from './overrides.js'

export type HomeOptions = Partial<Pick<OpenOptions, 'now' | 'warn' | 'model'>>

const STANDING_IN = {
  zh: '角色 %s 用不了（%s），暂时由别的角色代替，你的提醒照常会来，它的记忆没有动',
  en: 'The character %s cannot be used (%s). Another stands in for now, and sends your reminders. Its memories are left alone',
}

export function defaultStateDir(): string {
  const dshHome = process.env.DSH_HOME?.trim()
  return join(dshHome ? resolvePath(dshHome) : join(homedir(), '.dsh'), 'mianmian')
}

/** What a long-running host holds: the current role, the other characters, and the choices that outlast a restart. */
export class Home {
  /** The current role. A switch replaces it, so do not hold on to it. */
  companion!: Companion
  private readonly inTurn = queue()
  private applied: Applied | undefined
  /** Why the chosen role is not the one in use. */
  private standIn: Phrase | undefined
  /** The chosen role's files when it last failed to open. It is tried again only once they differ. */
  private failedOn: string | undefined
  private closed = false

  constructor(
    readonly stateDir: string,
    private readonly config: { readonly settings: Settings; readonly problems: readonly Phrase[] },
    private readonly preferences: Store<Preferences>,
    private readonly options: Pick<OpenOptions, 'now' | 'model'> & { warn: (message: string) => void },
  ) {}

  /** The config, with the overrides on top. The same object until one of them changes. */
  get settings(): Settings {
    return this.current().settings
  }

  /** The config with its defaults, without the overrides. */
  get configured(): Settings {
    return this.config.settings
  }

  get overrides(): Partial<Settings> {
    return this.current().overrides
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
    const own = [...this.config.problems, ...this.current().problems].map((problem) => problem[this.language])
    const held = [...this.preferences.problems, ...source.problems, ...storeProblems]
    return [...own, ...held, ...(this.standIn ? [this.standIn[this.language]] : [])]
  }

  get language(): Language {
    const { state, persona } = this.companion ?? {}
    return this.settings.language ?? state?.language ?? persona?.language ?? 'zh'
  }

  /** Opens the chosen role, else the default one, else a blank one that touches no state: the host must boot. */
  async start(): Promise<void> {
    for (const id of new Set([this.chosen(), DEFAULT_PERSONA])) {
      try {
        this.companion = await this.openRole(id, true)
        const holder = this.standIn ? this.chosen() : this.companion.state.agenda.heldBy
        await collectAgenda(this.companion, this.stateDir, holder, true).catch((error) =>
          this.options.warn(whyOf(error)[this.language]),
        )
        return
      } catch (error) {
        this.standInFor(id, error)
      }
    }
    const settings = (): Settings => ({ ...this.settings, stateDir: undefined })
    this.companion = await open({ ...this.options, settings, persona: { name: SAYS.unnamed.zh } })
  }

  personas(): Promise<manage.PersonaEntry[]> {
    return manage.entriesIn(this.stateDir)
  }

  async avatarOf(id: string): Promise<Picture | undefined> {
    return manage.avatarOf(this.stateDir, await this.resolve(id))
  }

  /** Makes or changes a persona, and gives its id. This and the next five take effect before they resolve. */
  savePersona({ id, ...written }: manage.Written): Promise<string> {
    if (id === undefined) return this.inTurn(() => manage.savePersona(this.stateDir, written))
    return this.edit(id, (found) => manage.savePersona(this.stateDir, { ...written, id: found }))
  }

  /** Removes the user's version of one part of a shipped persona. */
  restore(id: string, part: manage.Part): Promise<void> {
    return this.edit(id, (found) => manage.restoreShipped(this.stateDir, found, part))
  }

  saveAvatar(id: string, picture: Uint8Array): Promise<void> {
    return this.edit(id, (found) => manage.saveAvatar(this.stateDir, found, picture))
  }

  addSticker(id: string, name: string, picture: Uint8Array): Promise<void> {
    return this.edit(id, (found) => manage.addSticker(this.stateDir, found, name, picture))
  }

  removeSticker(id: string, name: string): Promise<void> {
    return this.edit(id, (found) => manage.removeSticker(this.stateDir, found, name))
  }

  /** Not a shipped one. With `state`, all that it knew goes too. If it is the current role, the default takes over. */
  removePersona(id: string, { state = false } = {}): Promise<void> {
    return this.edit(id, async (character) => {
      if (await manage.isShipped(character)) throw new InputError(fill(SAYS.isShipped, character))
      if ([this.companion.persona.id, this.chosen()].includes(character)) await this.choose(DEFAULT_PERSONA, true)
      await collectAgenda(this.companion, this.stateDir, character, false)
      if (state) await this.companion.amend(withoutSources)
      if (state) await deleteState({ stateDir: this.stateDir, character })
      await manage.removeFiles(this.stateDir, character)
    })
  }

  /** An unknown or broken role is refused, and nothing changes. */
  switchRole(typed: string): Promise<void> {
    return this.inTurn(async () => this.choose(await this.resolve(typed), false))
  }

  /** Overrides settings; `undefined` or `null` removes an override. If any is bad, none is applied. */
  async set(changes: { readonly [K in keyof Settings]?: unknown }): Promise<void> {
    if (!isRecord(changes)) throw new InputError({ zh: '设置应为一个对象', en: 'Settings should be an object' })
    const read = Object.entries(changes).map(([key, value]) => readOverride(key, value))
    await this.prefer((now) => {
      const others = Object.entries(now.overrides).filter(([key]) => !read.some(([name]) => keyOf(name) === keyOf(key)))
      return { ...now, overrides: Object.fromEntries([...others, ...read.filter(([, value]) => value !== undefined)]) }
    })
  }

  setTuning(tuning: boolean): Promise<void> {
    return this.prefer((now) => (now.tuning === tuning ? now : { ...now, tuning }))
  }

  isOn(chat: string): boolean {
    return !this.preferences.value.off.includes(chat)
  }

  setOn(chat: string, on: boolean): Promise<void> {
    return this.prefer((now) => {
      if (now.off.includes(chat) !== on) return now
      return { ...now, off: on ? now.off.filter((id) => id !== chat) : [...now.off, chat].slice(-OFF_CHATS_KEPT) }
    })
  }

  /** Erases the current role's state with all its copies. Reminders, persona files and settings stay. */
  erase(): Promise<void> {
    return this.inTurn(() => this.companion.erase())
  }

  /** Takes in what other processes have saved, a switch of role included. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      await this.preferences.refresh()
      await this.followChoice()
      await this.companion.refresh()
    })
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      this.closed = true
      await Promise.all([this.companion.close(), this.preferences.close()])
    })
  }

  private chosen(): string {
    return this.preferences.value.role ?? DEFAULT_PERSONA
  }

  private resolve(typed: string): Promise<string> {
    return resolvePersona(typed, personaFolders(this.stateDir))
  }

  private edit<R>(id: string, change: (found: string) => Promise<R>): Promise<R> {
    return this.inTurn(async () => {
      const result = await change(await this.resolve(id))
      await this.companion.source.reload()
      return result
    })
  }

  private async choose(role: string, forgiving: boolean): Promise<void> {
    await this.become(role, forgiving)
    await this.prefer((now) => (now.role === role ? now : { ...now, role }))
  }

  private async followChoice(): Promise<void> {
    const chosen = this.chosen()
    const index = this.standIn && (await indexOf(personaFolders(this.stateDir)))
    const files = index && [chosen, ...index.keys(), await stampOfPersona(keyOf(chosen), index)].join('\n')
    if (files && files === this.failedOn) return
    this.failedOn = files
    await this.become(chosen, true).catch((error) => this.standInFor(chosen, error))
  }

  private current(): Applied {
    const { applied: before } = this
    const from = this.preferences.value
    if (before?.from === from) return before
    const applied = applyOverrides({ ...this.config.settings, stateDir: this.stateDir }, from)
    this.applied = before?.from.overrides === from.overrides ? { ...before, from } : applied
    const known = before?.problems.map(({ zh }) => zh) ?? []
    for (const problem of applied.problems) if (!known.includes(problem.zh)) this.options.warn(problem[this.language])
    return this.applied
  }

  private prefer(edit: (now: Preferences) => Preferences): Promise<void> {
    return this.preferences.update((now) => ({ value: edit(now), result: undefined }))
  }

  private async openRole(id: string, forgiving: boolean): Promise<Companion> {
    const persona = await this.resolve(id)
    return open({ ...this.options, settings: () => this.settings, persona, forgiving })
  }

  private async become(id: string, forgiving: boolean): Promise<void> {
    const earlier = this.companion
    const isCurrent = async (): Promise<boolean> =>
      earlier.persona.id === id || earlier.persona.id === (await this.resolve(id))
    if (!this.closed && !(await isCurrent())) {
      const next = await this.openRole(id, forgiving)
      await handOver(earlier, next, () => {
        this.companion = next
      })
    }
    this.standIn = undefined
    this.failedOn = undefined
  }

  private standInFor(id: string, error: unknown): void {
    const problem = fill(STANDING_IN, id, whyOf(error))
    if (problem.zh !== this.standIn?.zh) this.options.warn(problem[this.language])
    this.standIn = problem
  }
}

/** Never rejects for bad config or files: what is wrong goes to `warn` and shows in `problems`. */
export async function openHome(config: unknown, options: HomeOptions = {}): Promise<Home> {
  const { now = () => Date.now(), warn = emitWarning, model } = options
  const { settings, phrases: problems } = readSettings(config)
  for (const problem of problems) warn(problem[settings.language ?? 'zh'])
  const stateDir = settings.stateDir ? resolvePath(settings.stateDir) : defaultStateDir()
  let home: Home | undefined
  const preferences = await openPreferences(stateDir, warn, () => home?.language ?? settings.language ?? 'zh')
  home = new Home(stateDir, { settings, problems }, preferences, { now, warn, model })
  await home.start()
  return home
}
