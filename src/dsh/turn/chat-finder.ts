/** Finds a live chat for what has fallen due: its own, opened again if need be, or else one that the user can open. */
import { MINUTE, SECOND } from '../../base/time.js'
import { isPhoneChat } from '../../companion/phone-chat.js'
import type { Debt } from '../../engine/index.js'
import { warn } from '../faults.js'
import type { Agent } from '../host.js'
import { reopen, startChat } from '../reopen.js'
import type { Runtime } from '../runtime.js'

/** Another process may have the chat open, and gets this long to send it first: two must not write one log. */
const HEAD_START = 3 * SECOND
const AFTER_FAILURE = MINUTE
/** How many of her latest chats are tried before a new one is started. */
const CANDIDATES = 5

/** She is in it, and the user can get to it. */
const isReadable = (runtime: Runtime, agent: Agent): boolean =>
  runtime.isHers(agent) && !runtime.isArchived(agent.session.id)

async function reopenIfReadable(runtime: Runtime, chat: string): Promise<Agent | undefined> {
  if (isPhoneChat(chat) || runtime.isArchived(chat) || !runtime.home.isOn(chat)) return undefined
  const agent = await reopen(runtime, chat)
  return agent && isReadable(runtime, agent) ? agent : undefined
}

/** Her latest personal chat that the page can open, or else a new one. */
export async function chatToWriteIn(runtime: Runtime, insteadOf?: string): Promise<Agent> {
  const { chats } = runtime.her.state
  const personal = chats.filter(
    ({ id, work }) => id !== insteadOf && !work && !isPhoneChat(id) && !runtime.isArchived(id),
  )
  for (const { id } of personal.slice(-CANDIDATES).reverse()) {
    const agent = await reopenIfReadable(runtime, id)
    if (agent) return agent
  }
  return startChat(runtime, insteadOf)
}

export class ChatFinder {
  /** For each debt that has fallen due with nowhere to go, when to look next, on the clock that never jumps. */
  private readonly lookAt = new Map<string, number>()

  constructor(private readonly runtime: Runtime) {}

  /** If the debt has no live chat, a search starts in the background, and a later call finds its result. */
  agentFor(debt: Debt, isUnread: boolean): Agent | undefined {
    const agent = this.runtime.agentOf(debt.chat)
    if (agent && (isReadable(this.runtime, agent) || this.mustStayInItsChat(debt))) return agent
    if ((debt.dueAt > Date.now() && !isUnread) || !this.mayOpen(debt)) return undefined

    const lookAt = this.lookAt.get(debt.id) ?? performance.now() + HEAD_START
    const isTime = performance.now() >= lookAt
    this.lookAt.set(debt.id, isTime ? performance.now() + AFTER_FAILURE : lookAt)
    if (isTime) this.search(debt).catch(warn)
    return undefined
  }

  forgetAllBut(debts: readonly Debt[]): void {
    for (const id of this.lookAt.keys()) if (!debts.some((debt) => debt.id === id)) this.lookAt.delete(id)
  }

  /** An answer, or her coming back, makes sense only where the conversation is. A reminder must be seen. */
  private mustStayInItsChat({ id, kind }: Debt): boolean {
    return (kind === 'reply' || kind === 'return') && !this.runtime.her.plainLine(id)
  }

  /** Only a host with a page lists chats for the user to open. What a phone is owed is its own while it is linked. */
  private mayOpen(debt: Debt): boolean {
    const { ctx, phone } = this.runtime
    if (isPhoneChat(debt.chat) && (phone.isLinked() || this.mustStayInItsChat(debt))) return false
    return ctx.get('workspaceRegistry') !== undefined
  }

  private async search(debt: Debt): Promise<void> {
    const { runtime } = this
    if (this.mustStayInItsChat(debt)) await reopen(runtime, debt.chat)
    else if (!(await reopenIfReadable(runtime, debt.chat))) {
      const { id } = (await chatToWriteIn(runtime, debt.chat)).session
      if (!runtime.closing.aborted) await runtime.her.move(debt.chat, id)
    }
    runtime.wakeLoops()
  }
}
