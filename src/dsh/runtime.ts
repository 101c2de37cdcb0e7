/** What every part of the plugin shares: the Home, which chats are hers, and what is going on in each. */

import { SECOND } from '../base/time.js'
import type { Home } from '../companion/roles.js'
import type { Debt } from '../engine/index.js'
import type { Phrase } from '../language/phrase.js'
import { causeOf } from '../store/disk.js'
import { Audience } from './audience.js'
import { type Agent, type HostContext, isRoot } from './host.js'
import { warn } from './notices.js'
import { isPhoneChat } from './phone-chat-id.js'
import { Seams } from './seams.js'
import { Sleepers } from './sleepers.js'
import { Announcer, type Attendant, type Weight } from './turn/announcer.js'
import { LiveChat } from './turn/live-chat.js'

/** `waiting`: she owes the chat an answer. `typing`: the model is writing it. */
export type Presence = 'idle' | 'waiting' | 'typing'

export const PRESET_ID = 'mianmian'
/** The clock is read this often, since one long timer would be wrong after the machine has slept. */
export const POLL = SECOND / 2
/** The weight of the newest model call in the running mean of their durations. */
const NEWEST_WEIGHS = 0.4

export class Runtime {
  /** The names of the plugin's own tools. Only these are offered on her preset, and calling one is not work. */
  readonly ownTools = new Set<string>()
  /** Why her state could not be saved, until the user has been told. */
  fault?: string
  /** The host lacks something that waiting takes, so she answers as with `delivery: plain`. */
  degraded = false
  /** The phone's lines for `/mianmian-status`. The phone sets this, since it runs commands and they cannot import it. */
  phoneStatus = (): string[] => []
  readonly announcer: Announcer = new Announcer(this)
  readonly seams = new Seams()
  readonly audience = new Audience()
  readonly onSaid = new Set<(chat: string, bubbles: readonly string[]) => void>()
  private meanLatency?: number
  private told = new Set<string>()
  private readonly pending = new Set<Promise<unknown>>()
  private readonly chats = new WeakMap<Agent, LiveChat>()
  private readonly sleepers = new Sleepers()
  private readonly lifetime = new AbortController()
  /** Aborted when the plugin unloads. */
  readonly closing: AbortSignal = this.lifetime.signal

  constructor(
    readonly ctx: HostContext,
    readonly home: Home,
  ) {}

  /** A one-shot run. The host only knows this once it has started, so ask when a message arrives. */
  get headless(): boolean {
    return this.ctx.get('headlessStartup') !== undefined
  }

  get plain(): boolean {
    return this.degraded || this.home.settings.delivery === 'plain'
  }

  /** How long the model has lately taken over a reply, in milliseconds. */
  get latency(): number {
    return this.meanLatency ?? 0
  }

  timed(ms: number): void {
    const mean = this.meanLatency ?? ms
    this.meanLatency = mean + (ms - mean) * NEWEST_WEIGHS
  }

  /** After a restart a chat has no agent until it is opened: see reopen.ts. */
  agentOf(chat: string): Agent | undefined {
    return this.ctx.get('agents')?.get(chat)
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
    return !this.ownTools.has(tool) && !this.onPreset(agent) && !isPhoneChat(agent.session.id)
  }

  isArchived(chat: string): boolean {
    return this.ctx.get('workspaceRegistry')?.archivedSessionIds?.includes(chat) ?? false
  }

  live(agent: Agent): LiveChat {
    const chat = this.chats.get(agent) ?? new LiveChat(agent)
    this.chats.set(agent, chat)
    return chat
  }

  /** What she is doing about this chat. Why she waits, and until when, is in the companion's status. */
  presence(chat: string): Presence {
    if (this.liveChat(chat)?.reply?.guarded) return 'typing'
    return this.replyOwed(chat) ? 'waiting' : 'idle'
  }

  /** In the user's language, or in Chinese if a fault keeps us from knowing it. */
  say(phrase: Phrase): string {
    return this.safely(() => phrase[this.home.companion.scene().userLanguage], phrase.zh)
  }

  /** Shows words of the app's in the chat, where the model never reads them. Never rejects. */
  notify(agent: Agent, text: string, weight?: Weight): Promise<void> {
    return this.announcer.announce(agent, text, weight)
  }

  /** She has sent these bubbles, or a reminder has gone out in plain words. Answers to work do not count. */
  said(chat: string, bubbles: readonly string[]): void {
    for (const listener of this.onSaid) this.safely(() => listener(chat, bubbles), undefined)
  }

  /** Hands a chat's notices to a channel of ours, and so tells that chat from a bridge's. Gives the undoing. */
  attend(chat: string, attendant: Attendant): () => void {
    const { attendants } = this.announcer
    attendants.set(chat, attendant)
    return () => void (attendants.get(chat) === attendant && attendants.delete(chat))
  }

  /** Each problem is given once, and again only if it has gone away and come back. */
  untoldProblems(): string[] {
    const current = new Set([...this.home.problems, ...(this.fault ? [this.fault] : [])])
    const untold = [...current].filter((problem) => !this.told.has(problem))
    this.told = current
    this.fault = undefined
    return untold
  }

  /** Has turn-taking look at what is owed now, not at its next poll. Call it after a wake, a redo or a role switch. */
  recheck(): void {
    this.sleepers.wakeAll()
  }

  /** Resolves after `ms`, or sooner on a `recheck`, the unload or the turn's abort. Only a turn keeps the process alive. */
  pause(ms: number, turn?: AbortSignal): Promise<void> {
    return this.closing.aborted ? Promise.resolve() : this.sleepers.sleep(ms, turn, { ref: turn !== undefined })
  }

  /** Runs `job` after each pause until the plugin unloads. A fault that goes on is told once. */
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
  inOrder<T>(chat: LiveChat | undefined, task: () => Promise<T>): Promise<T> {
    const result = chat ? chat.changes(task) : task()
    this.track(result.catch(() => {}))
    return result
  }

  /** Unloading waits for it. It must not reject. */
  track(work: Promise<unknown>): void {
    this.pending.add(work)
    void work.then(() => this.pending.delete(work))
  }

  /** Runs code of ours on the host's stack, where a fault must cost the host nothing. */
  safely<T>(run: () => T, fallback: T): T {
    try {
      return run()
    } catch (error) {
      warn(error)
      return fallback
    }
  }

  async close(): Promise<void> {
    this.lifetime.abort()
    this.recheck()
    this.announcer.flushWhere(() => true)
    while (this.pending.size > 0) await Promise.all(this.pending)
    await this.home.close()
  }

  liveChat(chat: string): LiveChat | undefined {
    const agent = this.agentOf(chat)
    return agent && this.chats.get(agent)
  }

  replyOwed(chat: string): Debt | undefined {
    const debt = this.home.companion.owed().find((owed) => owed.chat === chat && owed.kind === 'reply')
    const unsaved = this.liveChat(chat)?.unsaved
    return unsaved?.answered && unsaved.id === debt?.id ? undefined : debt
  }
}
