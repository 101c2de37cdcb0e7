/** Gets a notice to the person on whichever route they read: a row in the chat, the reply's text, or their phone. */
import { SECOND } from '../base/time.js'
import { isShowing } from './audience.js'
import type { Agent } from './host.js'
import { Notices } from './notices.js'
import type { Runtime } from './runtime.js'

/** The help line waits no longer than this for a turn to end. */
const LONGEST_HOLD = 10 * SECOND

/** A channel of ours that carries a chat somewhere else. */
export interface Attendant {
  notice(text: string): void
}

export interface Weight {
  /** It must reach the person, so where a row may go unseen it also travels in the text of the next reply. */
  readonly vital?: boolean
  /** It is the help line, or a reminder: it is shown even in the middle of a turn. */
  readonly urgent?: boolean
}

export type NoticeListener = (chat: string, text: string) => void

export class Announcer {
  readonly attendants = new Map<string, Attendant>()
  readonly listeners = new Set<NoticeListener>()
  private readonly rows: Notices
  private readonly held = new Map<Agent, { readonly text: string; readonly timer?: NodeJS.Timeout }[]>()
  private readonly forText = new WeakMap<Agent, Set<string>>()

  constructor(private readonly runtime: Runtime) {
    this.rows = new Notices(runtime.ctx)
  }

  /** Nothing of ours is known to show this chat, so whoever reads it may get only her text. */
  isUnseen(chat: string): boolean {
    return !this.runtime.headless && !this.attendants.has(chat) && !isShowing(this.runtime, chat)
  }

  /** Never rejects. A row waits until the chat is idle, since later hosts fold away what is logged inside a turn. */
  async announce(agent: Agent, text: string, { vital, urgent }: Weight = {}): Promise<void> {
    const { runtime } = this
    const { id } = agent.session
    runtime.safely(() => this.attendants.get(id)?.notice(text), undefined)
    for (const listener of this.listeners) runtime.safely(() => listener(id, text), undefined)
    if (vital && (runtime.live(agent).turn.awaited || this.isUnseen(id))) {
      this.forText.set(agent, (this.forText.get(agent) ?? new Set<string>()).add(text))
    }
    if (agent.status !== 'running' || runtime.headless || runtime.closing.aborted) return this.show(agent, text)
    const timer = urgent ? setTimeout(() => this.show(agent, text), LONGEST_HOLD).unref() : undefined
    const earlier = this.held.get(agent) ?? []
    if (earlier.some((notice) => notice.text === text)) clearTimeout(timer)
    else this.held.set(agent, [...earlier, { text, timer }])
  }

  /** The notices that the next reply's text must carry. They are given once. */
  takeForText(agent: Agent): string[] {
    const texts = [...(this.forText.get(agent) ?? [])]
    this.forText.delete(agent)
    return texts
  }

  /** Logs the rows that have waited. One that was shown inside the turn is shown again outside it. */
  flush(agent: Agent): void {
    for (const { text, timer } of this.held.get(agent) ?? []) {
      clearTimeout(timer)
      void this.show(agent, text)
    }
    this.held.delete(agent)
  }

  /** Also for a chat that is idle though the host never said so. */
  flushWhere(isReady: (agent: Agent) => boolean): void {
    for (const agent of [...this.held.keys()].filter(isReady)) this.flush(agent)
  }

  private show(agent: Agent, text: string): Promise<void> {
    const shown = this.rows.show(agent, text, this.runtime.headless)
    this.runtime.track(shown)
    return shown
  }
}
