/** Sends the cue of what a chat is owed, once it is due: into the turn that is parked for it, or as a turn of its own. */
import { clockText, SECOND } from '../../base/time.js'
import { runDue } from '../../companion/turn-loop.js'
import type { Debt } from '../../engine/index.js'
import { safely } from '../faults.js'
import type { HostMessage } from '../host.js'
import { POLL, type Runtime } from '../runtime.js'
import { ourMessage } from '../versions.js'
import { ChatFinder } from './chat-finder.js'
import { replyAfterFault, startReadingIfNeeded } from './hearing.js'
import { takeLease } from './lease.js'
import type { LiveChat, Reply } from './live-chat.js'
import { plainLineOf, remindByNotice, remindOrFail, saveUnsaved } from './outcomes.js'

/** However slow the model is, the next line of a burst gets this long to arrive before it is called. */
const BURST_WINDOW = 2 * SECOND
/** A reminder waits this long for a chat that is busy with other work. */
const REMINDER_WAITS = 15 * SECOND

type Route = 'steer' | 'followup' | 'notice'

export const debtOf = (runtime: Runtime, chat: LiveChat): Debt | undefined =>
  runtime.her.owed().find((debt) => debt.chat === chat.id && debt.id !== chat.unsaved?.id)

/** The milliseconds until the model is called. That is early by its latency, unless she is away or asleep. */
export function timeLeft(runtime: Runtime, chat: LiveChat, { kind, held, dueAt, failures }: Debt): number {
  const spare = kind === 'reply' && !held && !failures ? Math.max(0, dueAt - chat.lastMessageAt - BURST_WINDOW) : 0
  return dueAt - Math.min(runtime.latency ?? 0, spare) - Date.now()
}

/** The message that starts a reply. It takes her introduction along, if the chat needs one. */
export function cueMessage(runtime: Runtime, chat: LiveChat, { cue, kind }: Reply): HostMessage {
  const time = safely(() => [clockText(runtime.her.scene().minute)], [])
  const text = [chat.introduction, cue || runtime.modelWords.noCue].filter(Boolean).join('\n\n')
  chat.introduction = undefined
  return ourMessage(chat.agent, text, [runtime.her.persona.name, ...time].join(' · '), kind)
}

export function sendCue(runtime: Runtime, chat: LiveChat, reply: Reply, send: 'steer' | 'followup'): void {
  chat.sendCue(reply, cueMessage(runtime, chat, reply), send)
}

/**
 * Composes and sends the chat's debt if it is due. `wanted` is asked again after every wait. As a `notice`, only a
 * reminder is sent, in plain words and with no model.
 */
export function deliver(runtime: Runtime, chat: LiveChat, send: Route, wanted: () => boolean): Promise<void> {
  const isWanted = (): boolean => wanted() && !runtime.closing.aborted && (send === 'notice' || !chat.reply)
  const due = (): Debt | undefined => {
    const debt = isWanted() ? debtOf(runtime, chat) : undefined
    return debt && timeLeft(runtime, chat, debt) <= 0 ? debt : undefined
  }
  return runtime.inOrder(chat, async (her) => {
    const debt = due()
    if (debt?.kind === 'reply' && send !== 'notice') {
      // Her cue must say what became of the messages that she answers.
      startReadingIfNeeded(runtime, chat)
      if (chat.isReading) return
    }
    const giveUpLease = debt && (await takeLease(runtime.home.stateDir, chat.id))
    if (!giveUpLease) return
    const release = (): void => runtime.track(giveUpLease())
    const owed = { her, id: debt.id }
    let reply: Reply | undefined
    try {
      // The process that held the lease may have answered, or failed and put the reply off.
      await her.refresh()
      if (due()?.id !== debt.id) return
      if (send === 'notice') return void (await remindByNotice(runtime, chat, owed))
      const { cue, kind, work, stale } = await her.compose(debt.id)
      if (!stale && isWanted()) reply = { cue, kind, guarded: !work, owed, release }
      // The chat will never have this cue, so any briefing in it must be given again.
      else if (!stale) await her.compacted(chat.id)
    } catch (error) {
      const fallback = replyAfterFault(runtime, error)
      if (debt.kind !== 'reply') await remindOrFail(runtime, chat, owed, 'unsaved')
      else if (isWanted()) reply = { owed, release, ...fallback }
    } finally {
      if (!reply) release()
    }
    // Later hosts refuse a message for an agent that is being disposed of. The debt waits for the next agent.
    safely(() => reply && send !== 'notice' && sendCue(runtime, chat, reply, send))
  })
}

async function deliverBetweenTurns(runtime: Runtime, chat: LiveChat, debt: Debt): Promise<void> {
  const { agent } = chat
  if (chat.unsaved) await saveUnsaved(runtime, chat)
  if (timeLeft(runtime, chat, debt) > 0) return
  const isFree = (): boolean => !runtime.plain && agent.status === 'idle' && runtime.isHers(agent)
  if (isFree()) {
    // Something has taken the cue out of the inbox.
    if (chat.queuedCue && agent.inbox.nextTurn.length === 0) chat.finish()
    await runtime.announcer.logged()
    return deliver(runtime, chat, 'followup', isFree)
  }
  const isBlocked = (): boolean => !chat.parked && !chat.reply?.guarded
  const isLate = runtime.plain || Date.now() - debt.dueAt >= REMINDER_WAITS
  if (isLate && isBlocked() && plainLineOf({ her: runtime.her, id: debt.id }))
    await deliver(runtime, chat, 'notice', isBlocked)
}

export function registerDelivery(runtime: Runtime): void {
  const finder = new ChatFinder(runtime)
  runtime.ctx.on('agent/created', () => runtime.wakeLoops())
  runtime.repeat(POLL, async () => {
    // The host does not always say that a chat has become idle.
    runtime.announcer.showHeld(({ status }) => status !== 'running')
    await runtime.home.refresh()
    if (runtime.headless || runtime.closing.aborted) return
    const unread = new Set<string>()
    const debts = await runDue(runtime.her, {
      mayTextFirst: !runtime.plain,
      read(id, at) {
        if (at > Date.now()) return
        unread.add(id)
        const chat = runtime.liveChat(id)
        if (chat) startReadingIfNeeded(runtime, chat)
      },
      async deliver(debt) {
        const agent = finder.agentFor(debt, unread.has(debt.chat))
        if (agent) await deliverBetweenTurns(runtime, runtime.live(agent), debt)
      },
    })
    finder.forgetAllBut(debts)
  })
}
