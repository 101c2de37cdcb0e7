/** Finds a live chat for what has fallen due: its own, opened again if need be, or else one that the user can open. */
import { MINUTE, SECOND } from '../base/time.js'
import type { Debt } from '../engine/index.js'
import { isPhoneChat } from '../phone/chat-id.js'
import type { Agent } from './host.js'
import { warn } from './notices.js'
import { reopen, startChat } from './reopen.js'
import type { Runtime } from './runtime.js'

/** Another process may have the chat open, and gets this long to send it first: two must not write one log. */
const HEAD_START = 3 * SECOND
const AFTER_FAILURE = MINUTE
/** How many of her latest chats are tried before a new one is started. */
const CANDIDATES = 5

/** An answer, or her coming back, makes sense only where the conversation is. */
const staysPut = ({ kind }: Debt): boolean => kind === 'reply' || kind === 'return'

export class Whereabouts {
  /** For each debt that has fallen due with nowhere to go, when to look next, on the clock that never jumps. */
  private readonly lookAt = new Map<string, number>()

  constructor(private readonly runtime: Runtime) {}

  /** Without one, a search starts in the background, and a later call finds its result. */
  agentFor(debt: Debt): Agent | undefined {
    const agent = this.runtime.agentOf(debt.chat)
    if (agent && (staysPut(debt) || this.isOpenable(agent))) return agent
    if (Math.min(debt.dueAt, debt.glanceAt ?? debt.dueAt) > Date.now() || !this.mayOpen(debt.chat)) return undefined

    const lookAt = this.lookAt.get(debt.id) ?? performance.now() + HEAD_START
    const isTime = performance.now() >= lookAt
    this.lookAt.set(debt.id, isTime ? performance.now() + AFTER_FAILURE : lookAt)
    if (isTime) this.search(debt).catch(warn)
    return undefined
  }

  keepOnly(debts: readonly Debt[]): void {
    for (const id of this.lookAt.keys()) if (!debts.some((debt) => debt.id === id)) this.lookAt.delete(id)
  }

  /** Only a host with a page lists chats for the user to open. The phone's chat is for the process that polls it. */
  private mayOpen(chat: string): boolean {
    const { ctx, announcer } = this.runtime
    return announcer.attendants.has(chat) || (ctx.get('workspaceRegistry') !== undefined && !isPhoneChat(chat))
  }

  private isOpenable(agent: Agent): boolean {
    const { runtime } = this
    const { id } = agent.session
    return runtime.isHers(agent) && (runtime.announcer.attendants.has(id) || !runtime.isArchived(id))
  }

  private async open(chat: string): Promise<Agent | undefined> {
    if (!this.mayOpen(chat) || this.runtime.isArchived(chat) || !this.runtime.home.isOn(chat)) return undefined
    const agent = await reopen(this.runtime, chat).catch((error) => void warn(error))
    return agent && this.isOpenable(agent) ? agent : undefined
  }

  private async search(debt: Debt): Promise<void> {
    const { runtime } = this
    if (staysPut(debt)) await reopen(runtime, debt.chat)
    else if (!(await this.open(debt.chat))) {
      const { id } = (await this.another(debt.chat)).session
      if (!runtime.closing.aborted) await runtime.home.companion.move(debt.chat, id)
    }
    runtime.recheck()
  }

  private async another(than: string): Promise<Agent> {
    const chats = this.runtime.home.companion.state.chats.filter(({ id, work }) => id !== than && !work)
    for (const { id } of chats.slice(-CANDIDATES).reverse()) {
      const agent = await this.open(id)
      if (agent) return agent
    }
    return startChat(this.runtime, { beside: than })
  }
}
