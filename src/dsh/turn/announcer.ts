/** Gets a notice to the person on whichever route they read: a row in the chat, or the reply's text. */
import { queue } from '../../base/queue.js'
import { SECOND } from '../../base/time.js'
import { safely, warn } from '../faults.js'
import type { Agent, HostContext } from '../host.js'

/** A notice is shown as this command's row, which is kept in the chat and never reaches the model. */
export const NOTICE_COMMAND = 'mianmian-notice'
/** The help line waits no longer than this for a turn to end. */
const LONGEST_HOLD = 10 * SECOND
/** Three of the page's polls. */
const SHOWING_FOR = 15 * SECOND

export interface NoticeOptions {
  /** A row may go unseen, so the notice also travels in the text of the next reply. */
  readonly inText?: boolean
  /** If a turn is running. `soon`, for the help line: in the turn if that goes on for long, and in any case after it. */
  readonly when?: 'after' | 'soon' | 'now'
}

/** Which chats are open in our page. Any other may be read through a bridge, which passes on only her text. */
export class Audience {
  /** When each chat was last seen, on the clock that never jumps. */
  private readonly seenAt = new Map<string, number>()

  noteShown(chat: string): void {
    for (const other of this.seenAt.keys()) if (!this.isShowing(other)) this.seenAt.delete(other)
    this.seenAt.set(chat, performance.now())
  }

  isShowing(chat: string): boolean {
    return performance.now() - (this.seenAt.get(chat) ?? -Infinity) < SHOWING_FOR
  }
}

export class Announcer {
  /** They hear of every notice at once, before its row is logged. */
  readonly listeners = new Set<(chat: string, text: string) => void>()
  private readonly oneAtATime = queue()
  private rowFailed = false
  /** The rows that wait for a turn to end, each with any timer that shows it sooner. */
  private readonly held = new Map<Agent, Map<string, NodeJS.Timeout | undefined>>()
  private readonly forText = new WeakMap<Agent, Set<string>>()

  constructor(
    private readonly runtime: { ctx: HostContext; headless: boolean; closing: AbortSignal; track(work: unknown): void },
  ) {}

  /** The host has no commands, or would not run the last row's. */
  get lacksRows(): boolean {
    return this.rowFailed || !this.runtime.ctx.get('commands')
  }

  /** Never rejects. A row waits until the chat is idle, since later hosts fold away what is logged inside a turn. */
  async announce(agent: Agent, text: string, { inText, when = 'after' }: NoticeOptions = {}): Promise<void> {
    const { headless, closing } = this.runtime
    const { id } = agent.session
    const urgent = when !== 'after'
    for (const listener of this.listeners) safely(() => listener(id, text))
    if (inText || (urgent && this.lacksRows && !headless))
      this.forText.set(agent, new Set(this.forText.get(agent)).add(text))
    if (when === 'now' || agent.status !== 'running' || headless || closing.aborted) return this.show(agent, text)
    const held = this.held.get(agent) ?? new Map()
    if (held.has(text)) return
    const timer = urgent ? setTimeout(() => this.show(agent, text), LONGEST_HOLD).unref() : undefined
    this.held.set(agent, held.set(text, timer))
  }

  /** The notices that the next reply's text must carry. They are given once. */
  takeForText(agent: Agent): string[] {
    const texts = [...(this.forText.get(agent) ?? [])]
    this.forText.delete(agent)
    return texts
  }

  heldFor(agent: Agent): string[] {
    return [...(this.held.get(agent)?.keys() ?? [])]
  }

  /** Resolves once the rows that are on their way have been logged. */
  logged(): Promise<void> {
    return this.oneAtATime(async () => {})
  }

  /** Logs the rows that have waited in these chats. One that its timer showed inside the turn is shown again. */
  showHeld(isReady: (agent: Agent) => boolean): void {
    for (const [agent, rows] of this.held) {
      if (!isReady(agent)) continue
      this.held.delete(agent)
      for (const [text, timer] of rows) {
        clearTimeout(timer)
        void this.show(agent, text)
      }
    }
  }

  private show(agent: Agent, text: string): Promise<void> {
    const shown = this.oneAtATime(() => this.logRow(agent, text)).catch(() => {
      this.rowFailed = true
      warn(text)
    })
    this.runtime.track(shown)
    return shown
  }

  /** The command exists only while it runs, so it is never offered to the user and needs no `registerCommands`. */
  private async logRow(agent: Agent, text: string): Promise<void> {
    const commands = !this.runtime.headless && this.runtime.ctx.get('commands')
    if (!commands) return warn(text)
    const handler = () => ({ kind: 'success', text }) as const
    const remove = commands.register({ name: NOTICE_COMMAND, description: 'notice', recordInput: false, handler })
    try {
      await commands.execute(agent, `/${NOTICE_COMMAND}`, [], new AbortController().signal)
      this.rowFailed = false
    } finally {
      remove()
    }
  }
}
