/** What every part of the plugin shares: the Home, which chats are hers, and what is going on in each. */
import type { Home } from '../companion/roles.js'
import { type Agent, type HostContext, isRoot } from './host.js'
import { LiveChat, type Presence } from './live-chat.js'
import { Notices, warn } from './notices.js'

export const PRESET_ID = 'mianmian'
/** The weight of the newest model call in the running mean of their durations. */
const NEWEST_WEIGHS = 0.4

export class Runtime {
  /** The names of the plugin's own tools. Only these are offered on her preset, and calling one is not work. */
  readonly ownTools = new Set<string>()
  /** Why her state could not be saved, until the user has been told. */
  fault?: string
  private meanLatency?: number
  private told = new Set<string>()
  private readonly pending = new Set<Promise<unknown>>()
  private readonly chats = new WeakMap<Agent, LiveChat>()
  private readonly board: Notices
  private readonly sleepers = new Set<() => void>()
  private readonly lifetime = new AbortController()

  constructor(
    readonly ctx: HostContext,
    readonly home: Home,
  ) {
    this.board = new Notices(ctx)
  }

  /** Aborted when the plugin unloads. */
  get closing(): AbortSignal {
    return this.lifetime.signal
  }

  /** A one-shot run. The host only knows this once it has started, so ask when a message arrives. */
  get headless(): boolean {
    return this.ctx.get('headlessStartup') !== undefined
  }

  get plain(): boolean {
    return this.home.settings.delivery === 'plain'
  }

  /** How long the model has lately taken over a reply, in milliseconds. */
  get latency(): number {
    return this.meanLatency ?? 0
  }

  timed(ms: number): void {
    const mean = this.meanLatency ?? ms
    this.meanLatency = mean + (ms - mean) * NEWEST_WEIGHS
  }

  /** After a restart a chat has no agent until it is opened. */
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

  /** A root chat that is in scope and switched on. Takes an agent or a chat's id. */
  isHers(chat: Agent | string | undefined): boolean {
    const agent = typeof chat === 'string' ? this.agentOf(chat) : chat
    return agent !== undefined && isRoot(agent) && this.inScope(agent) && this.home.isOn(agent.session.id)
  }

  live(agent: Agent): LiveChat {
    const chat = this.chats.get(agent) ?? new LiveChat(agent)
    this.chats.set(agent, chat)
    return chat
  }

  /** What she is doing about this chat. Why she waits, and until when, is in the companion's status. */
  presence(chat: string): Presence {
    const agent = this.agentOf(chat)
    if (agent && this.chats.get(agent)?.reply?.guarded) return 'typing'
    return this.home.companion.owed().some((debt) => debt.chat === chat && debt.kind === 'reply') ? 'waiting' : 'idle'
  }

  /** Shows words of the app's in the chat, where the model never reads them. Never rejects. */
  notify(agent: Agent, text: string): Promise<void> {
    return this.board.show(agent, text, this.headless)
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
    for (const wake of this.sleepers) wake()
  }

  /** Resolves after `ms`, or sooner on a `recheck`, the unload or the turn's abort. Only a turn keeps the process alive. */
  pause(ms: number, turn?: AbortSignal): Promise<void> {
    if (this.closing.aborted || turn?.aborted) return Promise.resolve()
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer)
        this.sleepers.delete(wake)
        turn?.removeEventListener('abort', wake)
        resolve()
      }
      const timer = setTimeout(wake, ms)
      if (!turn) timer.unref()
      this.sleepers.add(wake)
      turn?.addEventListener('abort', wake)
    })
  }

  /** Runs a chat's changes one after another, so that a Stop never overtakes the message before it. */
  inOrder<T>(chat: LiveChat, task: () => Promise<T>): Promise<T> {
    const result = chat.last.then(task)
    chat.last = result.catch(() => {})
    this.track(chat.last)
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
    while (this.pending.size > 0) await Promise.all(this.pending)
    await this.home.close()
  }
}
