/** What a long-running host holds: the current role, and the choices that outlast a restart. */
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Phrase } from '../base/language.js'
import { queue } from '../base/queue.js'
import { InputError, isRecord } from '../base/shape.js'
import { readSettings, type Settings, settingsShape, stepDown, succeed, takeOn } from '../engine/index.js'
import { DEFAULT_PERSONA, keyOf, listPersonas, type PersonaSummary, resolvePersona } from '../persona/catalog.js'
import { causeOf } from '../store/disk.js'
import { OFF_CHATS_KEPT, openPreferences, type Preferences } from '../store/preferences.js'
import type { Store } from '../store/store.js'
import { emitWarning, type OpenOptions, openParts, personaFolders, resolvePath } from './assemble.js'
import { Companion, type CompanionParts } from './writer.js'

export type HomeOptions = Partial<Pick<OpenOptions, 'now' | 'warn' | 'model'>>

export interface Home {
  /** The current role. A switch replaces it, so do not hold on to it. */
  readonly companion: Companion
  /** The config, with the overrides on top. The same object until one of them changes. */
  readonly settings: Settings
  /** The config with its defaults, without the overrides. */
  readonly configured: Settings
  readonly stateDir: string
  readonly overrides: Partial<Settings>
  /** What is wrong now, and what has been recovered since the start. */
  readonly problems: string[]
  /** Why changes to the state or the settings are only in memory, while they are. */
  readonly unsaved: Phrase | undefined
  readonly tuning: boolean
  personas(): Promise<PersonaSummary[]>
  /** An unknown or broken role is refused, and nothing changes. */
  switchRole(id: string): Promise<void>
  /** Overrides settings; `undefined` or `null` removes an override. If any is bad, none is applied. */
  set(changes: { readonly [K in keyof Settings]?: unknown }): Promise<void>
  setTuning(on: boolean): Promise<void>
  isOn(chat: string): boolean
  setOn(chat: string, on: boolean): Promise<void>
  /** Erases the current role's state with all its copies. Persona files and settings stay. */
  erase(): Promise<void>
  /** Takes in what other processes have saved, a switch of role included. */
  refresh(): Promise<void>
  close(): Promise<void>
}

interface Role {
  readonly parts: CompanionParts
  readonly companion: Companion
}

interface Applied {
  readonly from: Preferences['overrides']
  readonly overrides: Partial<Settings>
  readonly settings: Settings
  readonly problems: readonly string[]
}

export function defaultStateDir(): string {
  const dshHome = process.env.DSH_HOME?.trim()
  return join(dshHome ? resolvePath(dshHome) : join(homedir(), '.dsh'), 'mianmian')
}

/** The setting's proper name and its checked value. */
function readOverride(key: string, value: unknown): [string, unknown] {
  const read: Record<string, unknown> = settingsShape.parse({ [key]: value })
  const name = Object.keys(settingsShape.fields).find((known) => keyOf(known) === keyOf(key)) ?? key
  if (name === 'stateDir') throw new InputError('stateDir：只能在插件的配置里改')
  return [name, value === undefined || value === null ? undefined : read[name]]
}

function applyOverrides(config: Settings, from: Preferences['overrides']): Applied {
  const overrides: Record<string, unknown> = {}
  const problems: string[] = []
  for (const [key, given] of Object.entries(from)) {
    try {
      const [name, value] = readOverride(key, given)
      if (value !== undefined) overrides[name] = value
    } catch (error) {
      problems.push(`settings.json 的 overrides.${causeOf(error)}。这一项没有生效`)
    }
  }
  return { from, overrides, settings: { ...config, ...overrides }, problems }
}

class OpenHome implements Home {
  private readonly inTurn = queue()
  private applied: Applied | undefined
  private role!: Role
  /** Why the chosen role is not the one in use. */
  private standIn: string | undefined
  private closed = false

  constructor(
    readonly stateDir: string,
    private readonly config: ReturnType<typeof readSettings>,
    private readonly preferences: Store<Preferences>,
    private readonly options: Pick<OpenOptions, 'now' | 'model'> & { warn: (message: string) => void },
  ) {}

  get companion(): Companion {
    return this.role.companion
  }

  get settings(): Settings {
    return this.current().settings
  }

  get configured(): Settings {
    return this.config.settings
  }

  get overrides(): Partial<Settings> {
    return this.current().overrides
  }

  get tuning(): boolean {
    return this.preferences.value.tuning
  }

  get unsaved(): Phrase | undefined {
    return this.role.parts.store.unsaved ?? this.preferences.unsaved
  }

  get problems(): string[] {
    const { source, store } = this.role.parts
    const holders = [this.config, this.current(), this.preferences, source, store]
    return [...holders.flatMap(({ problems }) => problems), ...(this.standIn ? [this.standIn] : [])]
  }

  /** Opens the chosen role, else the default one, else a blank one that touches no state: the host must boot. */
  async start(): Promise<void> {
    for (const id of new Set([this.chosen(), DEFAULT_PERSONA])) {
      try {
        this.role = await this.openRole(id, true)
        return
      } catch (error) {
        this.standInFor(id, error)
      }
    }
    const settings = (): Settings => ({ ...this.settings, stateDir: undefined })
    const parts = await openParts({ ...this.options, settings, persona: { name: '无名' } })
    this.role = { parts, companion: new Companion(parts) }
  }

  personas(): Promise<PersonaSummary[]> {
    return listPersonas(personaFolders(this.stateDir))
  }

  switchRole(typed: string): Promise<void> {
    return this.inTurn(async () => {
      const role = await resolvePersona(typed, personaFolders(this.stateDir))
      await this.become(role, false)
      await this.prefer((now) => (now.role === role ? now : { ...now, role }))
    })
  }

  async set(changes: object): Promise<void> {
    if (!isRecord(changes)) throw new InputError('设置应为一个对象')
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

  erase(): Promise<void> {
    return this.inTurn(() => this.companion.erase())
  }

  refresh(): Promise<void> {
    return this.inTurn(async () => {
      await this.preferences.refresh()
      const chosen = this.chosen()
      await this.become(chosen, true).catch((error) => this.standInFor(chosen, error))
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

  private current(): Applied {
    const { overrides } = this.preferences.value
    if (this.applied?.from === overrides) return this.applied
    const known = this.applied?.problems ?? []
    this.applied = applyOverrides({ ...this.config.settings, stateDir: this.stateDir }, overrides)
    for (const problem of this.applied.problems) if (!known.includes(problem)) this.options.warn(problem)
    return this.applied
  }

  private prefer(edit: (now: Preferences) => Preferences): Promise<void> {
    return this.preferences.update((now) => ({ value: edit(now), result: undefined }))
  }

  private async openRole(id: string, forgiving: boolean): Promise<Role> {
    const persona = await resolvePersona(id, personaFolders(this.stateDir))
    const parts = await openParts({ ...this.options, settings: () => this.settings, persona, forgiving })
    return { parts, companion: new Companion(parts) }
  }

  private async become(id: string, forgiving: boolean): Promise<void> {
    const earlier = this.companion
    const isCurrent = async (): Promise<boolean> =>
      earlier.persona.id === id || earlier.persona.id === (await resolvePersona(id, personaFolders(this.stateDir)))
    if (!this.closed && !(await isCurrent())) {
      const next = await this.openRole(id, forgiving)
      await earlier.refresh()
      await next.companion.change((state) => ({ state: succeed(state, earlier.state), result: undefined }))
      this.role = next
      // Only now, when no further message can reach the earlier role.
      const unanswered = await earlier.change(stepDown)
      await next.companion.change((state, scene) => ({ state: takeOn(state, unanswered, scene), result: undefined }))
      await earlier.close()
    }
    this.standIn = undefined
  }

  private standInFor(id: string, error: unknown): void {
    const problem = `角色 ${id} 用不了（${causeOf(error)}），暂时由别的角色代替，它的状态没有动`
    if (problem !== this.standIn) this.options.warn(problem)
    this.standIn = problem
  }
}

/** Never rejects for bad config or files: what is wrong goes to `warn` and shows in `problems`. */
export async function openHome(config: unknown, options: HomeOptions = {}): Promise<Home> {
  const { now = () => Date.now(), warn = emitWarning, model } = options
  const read = readSettings(config)
  for (const problem of read.problems) warn(problem)
  const stateDir = read.settings.stateDir ? resolvePath(read.settings.stateDir) : defaultStateDir()
  const home = new OpenHome(stateDir, read, await openPreferences(stateDir, warn), { now, warn, model })
  await home.start()
  return home
}
