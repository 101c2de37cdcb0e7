/** Finds a live chat for what has fallen due: its own, opened again if need be, or else one that the user can open. */
import { MINUTE, SECOND } from '../../base/time.js'
import type { Debt } from '../../engine/index.js'
import type { Agent } from '../host.js'
import { warn } from '../notices.js'
import { isPhoneChat } from '../phone-chat-id.js'
import { reopen, startChat } from '../reopen.js'
import type { Runtime } from '../runtime.js'

/** Another process may have the chat open, and gets this long to send it first: two must not write one log. */
const HEAD_START = 3 * SECOND
const AFTER_FAILURE = MINUTE
/** How many of her latest chats are tried before a new one is started. */
const CANDIDATES = 5

const isShelved = (runtime: Runtime, chat: string): boolean =>
  runtime.isArchived(chat) && !runtime.announcer.attendants.has(chat)

/** She is in it, and the user can get to it. */
const isReadable = (runtime: Runtime, agent: Agent): boolean =>
  runtime.isHers(agent) && !isShelved(runtime, agent.session.id)

async function readable(runtime: Runtime, chat: string): Promise<Agent | undefined> {
  if (isShelved(runtime, chat) || !runtime.home.isOn(chat)) return undefined
  const agent = await reopen(runtime, chat)
  return agent && isReadable(runtime, agent) ? agent : undefined
}

/** Her latest personal chat that the page can open, or else a new one. */
export async function chatToWriteIn(runtime: Runtime, insteadOf?: string): Promise<Agent> {
  const { chats } = runtime.home.companion.state
  const personal = chats.filter(
    ({ id, work }) => id !== insteadOf && !work && !isPhoneChat(id) && !isShelved(runtime, id),
  )
  for (const { id } of personal.slice(-CANDIDATES).reverse()) {
    const agent = await readable(runtime, id)
    if (agent) return agent
  }
  return startChat(runtime, { beside: insteadOf })
}

export class Whereabouts {
  /** For each debt that has fallen due with nowhere to go, when to look next, on the clock that never jumps. */
  private readonly lookAt = new Map<string, number>()

  constructor(private readonly runtime: Runtime) {}

  /** Without one, a search starts in the background, and a later call finds its result. */
  agentFor(debt: Debt, isUnread: boolean): Agent | undefined {
    const agent = this.runtime.agentOf(debt.chat)
    if (agent && (isReadable(this.runtime, agent) || this.staysPut(debt))) return agent
    if ((debt.dueAt > Date.now() && !isUnread) || !this.mayOpen(debt.chat)) return undefined

    const lookAt = this.lookAt.get(debt.id) ?? performance.now() + HEAD_START
    const isTime = performance.now() >= lookAt
    this.lookAt.set(debt.id, isTime ? performance.now() + AFTER_FAILURE : lookAt)
    if (isTime) this.search(debt).catch(warn)
    return undefined
  }

  keepOnly(debts: readonly Debt[]): void {
    for (const id of this.lookAt.keys()) if (!debts.some((debt) => debt.id === id)) this.lookAt.delete(id)
  }

  /** An answer, or her coming back, makes sense only where the conversation is. A reminder must be seen. */
  private staysPut({ id, kind }: Debt): boolean {
    return (kind === 'reply' || kind === 'return') && !this.runtime.home.companion.plainLine(id)
  }

  /** Only a host with a page lists chats for the user to open. The phone's chat is for the process that polls it. */
  private mayOpen(chat: string): boolean {
    const { ctx, announcer } = this.runtime
    return announcer.attendants.has(chat) || (ctx.get('workspaceRegistry') !== undefined && !isPhoneChat(chat))
  }

  private async search(debt: Debt): Promise<void> {
    const { runtime } = this
    if (this.staysPut(debt)) await reopen(runtime, debt.chat)
    else if (!(await readable(runtime, debt.chat))) {
      const { id } = (await chatToWriteIn(runtime, debt.chat)).session
      if (!runtime.closing.aborted) await runtime.home.companion.move(debt.chat, id)
    }
    runtime.recheck()
  }
}
