/** What every part of the plugin shares: the Home, which chats are hers, and what is going on in each. */

import { Sleepers } from '../base/sleepers.js'
import { SECOND } from '../base/time.js'
import type { Companion } from '../companion/companion.js'
import type { Home } from '../companion/home.js'
import { Workshop } from '../companion/workshop.js'
import type { Debt } from '../engine/index.js'
import { WORDS, type Words } from '../language/index.js'
import { DEFAULT_LANGUAGE, type Language, type Phrase } from '../language/phrase.js'
import { causeOf } from '../store/disk.js'
import { safely, warn } from './faults.js'
import { type Agent, type HostContext, isRoot } from './host.js'
import { Seams } from './seams.js'
import { Announcer, Audience } from './turn/announcer.js'
import { LiveChat } from './turn/live-chat.js'

export const PRESET_ID = 'mianmian'
/** The clock is read this often, since one long timer would be wrong after the machine has slept. */
export const POLL = SECOND / 2

export class Runtime {
  /** The names of the plugin's own tools. Only these are offered on her preset, and calling one is not work. */
  readonly ownTools = new Set<string>()
  /** Why her state could not be saved, until the user has been told. */
  fault?: string
  /** The host lacks something that parking a turn needs, so she answers as with `delivery: plain`. */
  degraded = false
  /** A running mean of the milliseconds that the model takes over a reply. */
  latency?: number
  /** dsh-phone/ sets this, as nothing here may import the phone. `status` gives its lines for `/mianmian-status`. */
  phone = { status: (): string[] => [], isLinked: (): boolean => false, erase: async (): Promise<void> => {} }
  readonly announcer: Announcer = new Announcer(this)
  /** Shows words of the app's in the chat, where the model never reads them. Never rejects. */
  readonly notify = this.announcer.announce.bind(this.announcer)
  readonly seams = new Seams()
  readonly audience = new Audience()
  readonly onSaid = new Set<(chat: string, bubbles: readonly string[]) => void>()
  private shownProblems: string[] = []
  private readonly pending = new Set<Promise<unknown>>()
  private readonly chats = new WeakMap<Agent, LiveChat>()
  private readonly sleepers = new Sleepers()
  private readonly lifetime = new AbortController()
  /** Aborted when the plugin unloads. */
  readonly closing: AbortSignal = this.lifetime.signal
  readonly workshop: Workshop

  constructor(
    readonly ctx: HostContext,
    readonly home: Home,
  ) {
    this.workshop = new Workshop(home, this.closing)
  }

  /** The current role. A switch of role replaces it. */
  get her(): Companion {
    return this.home.companion
  }

  /** A one-shot run. The host only knows this once it has started, so ask when a message arrives. */
  get headless(): boolean {
    return this.ctx.get('headlessStartup') !== undefined
  }

  get plain(): boolean {
    return this.degraded || this.home.settings.delivery === 'plain'
  }

  /** The user's, or the default if a fault keeps us from knowing it. */
  get language(): Language {
    return safely(() => this.her.scene().userLanguage, DEFAULT_LANGUAGE)
  }

  get words(): Words['dsh'] {
    return WORDS[this.language].dsh
  }

  /** What the model reads is in her language. */
  get modelWords(): Words['dsh']['forModel'] {
    return WORDS[this.her.persona.language].dsh.forModel
  }

  say(phrase: Phrase): string {
    return phrase[this.language]
  }

  /** After a restart a chat has no agent until it is opened: see reopen.ts. */
  agentOf(chat: string | undefined): Agent | undefined {
    return chat === undefined ? undefined : this.ctx.get('agents')?.get(chat)
  }

  live(agent: Agent): LiveChat {
    const chat = this.chats.get(agent) ?? new LiveChat(agent)
    this.chats.set(agent, chat)
    return chat
  }

  liveChat(chat: string): LiveChat | undefined {
    const agent = this.agentOf(chat)
    return agent && this.live(agent)
  }

  onPreset(agent: Agent): boolean {
    return this.ctx.get('agentPresets')?.composedPreset(agent.ctx) === PRESET_ID
  }

  /** Whether `scope` covers the chat, be it switched on or off. */
  inScope(agent: Agent): boolean {
    return this.home.settings.scope === 'all' || this.onPreset(agent)
  }

  /** A root chat that is in scope and switched on. */
  isHers(agent: Agent | undefined): boolean {
    return agent !== undefined && isRoot(agent) && this.inScope(agent) && this.home.isOn(agent.session.id)
  }

  /** Whether calling it is work. Where no host tool is offered, a call to one is only the model's slip. */
  isWorkTool(agent: Agent, tool: string): boolean {
    return !this.ownTools.has(tool) && !this.onPreset(agent)
  }

  isArchived(chat: string): boolean {
    return this.ctx.get('workspaceRegistry')?.archivedSessionIds?.includes(chat) ?? false
  }

  /** The answer that the user is waiting for in this chat. One that is shown but not saved yet does not count. */
  replyOwed(chat: string): Debt | undefined {
    const debt = this.her.owed().find((owed) => owed.chat === chat && owed.kind === 'reply')
    const unsaved = this.liveChat(chat)?.unsaved
    return unsaved?.answered && unsaved.id === debt?.id ? undefined : debt
  }

  /** `waiting`: she owes the chat an answer. `typing`: the model is writing it. */
  presence(chat: string): 'idle' | 'waiting' | 'typing' {
    if (this.liveChat(chat)?.reply?.guarded) return 'typing'
    return this.replyOwed(chat) ? 'waiting' : 'idle'
  }

  /** She has sent these bubbles, or a reminder has gone out in plain words. Answers to work do not count. */
  said(chat: string, bubbles: readonly string[]): void {
    for (const listener of this.onSaid) safely(() => listener(chat, bubbles))
  }

  /** Shows each problem once while it lasts, so that she never says 记住了 while nothing is being saved. */
  showProblems(agent: Agent): void {
    const problems = new Set([...safely(() => this.home.problems, []), ...(this.fault ? [this.fault] : [])])
    for (const text of problems) if (!this.shownProblems.includes(text)) void this.notify(agent, text)
    this.shownProblems = [...problems]
    this.fault = undefined
  }

  /** Ends every `pause`, so that what is owed is looked at now. Call it after a wake, a redo or a switch of role. */
  wakeLoops(): void {
    this.sleepers.wakeAll()
  }

  /** Resolves after `ms`, or sooner on `wakeLoops`, the unload or the turn's abort. Only a turn keeps the process alive. */
  async pause(ms: number, turn?: AbortSignal): Promise<void> {
    if (!this.closing.aborted) await this.sleepers.sleep(ms, turn, { ref: turn !== undefined })
  }

  /** Runs `job` after each pause until the plugin unloads. A fault that goes on is reported once. */
  repeat(ms: number, job: () => Promise<void>): void {
    const run = async (): Promise<void> => {
      let lastFault: string | undefined
      for (await this.pause(ms); !this.closing.aborted; await this.pause(ms)) {
        const fault = await job().then(() => undefined, causeOf)
        if (fault && fault !== lastFault) warn(fault)
        lastFault = fault
      }
    }
    this.track(run())
  }

  /** Runs a chat's changes one after another, so that a Stop never overtakes the message before it. */
  inOrder<T>(chat: LiveChat | undefined, change: (her: Companion) => Promise<T>): Promise<T> {
    const result = chat ? chat.changes(() => change(this.her)) : change(this.her)
    this.track(result.catch(() => {}))
    return result
  }

  /** Unloading waits for it. It must not reject. */
  track(work: Promise<unknown>): void {
    this.pending.add(work)
    void work.then(() => this.pending.delete(work))
  }

  async close(): Promise<void> {
    this.lifetime.abort()
    this.wakeLoops()
    this.announcer.showHeld(() => true)
    while (this.pending.size > 0) await Promise.all(this.pending)
    await this.home.close()
  }
}
