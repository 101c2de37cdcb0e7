/** Delivers what she owes when it falls due: into the turn that is parked for it, or else as a turn of its own. */
import { clockText, SECOND } from '../base/time.js'
import type { Debt } from '../engine/index.js'
import { causeOf } from '../store/disk.js'
import { unaided } from './hearing.js'
import { type HostMessage, hasQueuedHuman } from './host.js'
import { takeLease } from './lease.js'
import type { LiveChat, Reply } from './live-chat.js'
import { warn } from './notices.js'
import type { Runtime } from './runtime.js'
import { ourMessage } from './versions.js'

/** The clock is read this often, since one long timer would be wrong after the machine has slept. */
export const POLL = SECOND / 2
/** However slow the model is, the next line of a burst gets this long to arrive before it is called. */
const BURST_WINDOW = 2 * SECOND
/** Stands in for a cue that a fault has cost us: a parked turn goes on only if it is given a message. */
const NO_CUE = '请回复上面的消息。'

export const debtOf = (runtime: Runtime, chat: LiveChat): Debt | undefined =>
  runtime.home.companion.owed().find((debt) => debt.chat === chat.id && debt.id !== chat.sent)

/** The milliseconds until the model is called. That is early by its own time, unless she is away or asleep. */
export function timeLeft(runtime: Runtime, chat: LiveChat, { kind, held, dueAt }: Debt): number {
  const spare = kind === 'reply' && !held ? Math.max(0, dueAt - chat.heardAt - BURST_WINDOW) : 0
  return dueAt - Math.min(runtime.latency, spare) - Date.now()
}

/** Makes the reply the chat's current one, and gives the message that starts it. */
export function cueMessage(runtime: Runtime, chat: LiveChat, reply: Reply): HostMessage {
  const { companion } = runtime.home
  const time = runtime.safely(() => [clockText(companion.scene().minute)], [])
  const text = [chat.introduction, reply.cue || NO_CUE].filter(Boolean).join('\n\n')
  const message = ourMessage(chat.agent, text, [companion.persona.name, ...time].join(' · '))
  chat.introduction = undefined
  chat.begin(reply, message.id)
  return message
}

/** Composes and sends the chat's debt if it is due. `wanted` is asked again after every wait. */
export function deliver(
  runtime: Runtime,
  chat: LiveChat,
  send: 'steer' | 'followup',
  wanted: () => boolean,
): Promise<void> {
  const due = (): Debt | undefined => {
    const debt = wanted() && !chat.reply && !runtime.closing.aborted ? debtOf(runtime, chat) : undefined
    return debt && timeLeft(runtime, chat, debt) <= 0 ? debt : undefined
  }
  return runtime.inOrder(chat, async () => {
    const { companion, stateDir } = runtime.home
    const debt = due()
    const giveUp = debt && (await takeLease(stateDir, chat.id))
    if (!giveUp) return
    const release = (): void => runtime.track(giveUp())
    let reply: Reply | undefined
    try {
      // The process that held the lease may have answered, or failed and put the reply off.
      await companion.refresh()
      const { cue, stale } = due()?.id === debt.id ? await companion.compose(debt.id) : { cue: '', stale: true }
      if (!stale) reply = { cue, guarded: true, owed: { companion, id: debt.id }, release }
    } catch (error) {
      chat.sent = debt.id
      const fallback = unaided(runtime, error, false)
      if (debt.kind === 'reply') reply = { ...fallback, release }
    }
    if (reply && wanted() && !runtime.closing.aborted) chat.agent[send](cueMessage(runtime, chat, reply))
    else release()
  })
}

async function poll(runtime: Runtime): Promise<void> {
  const { home } = runtime
  await home.refresh()
  if (runtime.plain || runtime.headless || runtime.closing.aborted) return
  await home.companion.reachOut()
  for (const debt of home.companion.owed()) {
    const agent = runtime.agentOf(debt.chat)
    if (agent?.status !== 'idle') continue
    const chat = runtime.live(agent)
    // Its cue was taken out of the inbox.
    if (chat.reply?.awaits && agent.inbox.nextTurn.length === 0) chat.settle()
    if (timeLeft(runtime, chat, debt) > 0) continue
    await deliver(runtime, chat, 'followup', () => agent.status === 'idle' && runtime.isHers(agent))
  }
}

export function registerCourier(runtime: Runtime): void {
  const { ctx } = runtime
  ctx.on('agent/created', () => runtime.recheck())
  ctx.on('agent/inbox/inserted', ({ agent }) => {
    runtime.safely(() => {
      const chat = runtime.live(agent)
      chat.dropStaleCues()
      if (runtime.plain || !hasQueuedHuman(agent)) return
      chat.reply?.cut.abort()
      runtime.recheck()
    }, undefined)
  })

  const run = async (): Promise<void> => {
    let lastFault: string | undefined
    for (await runtime.pause(POLL); !runtime.closing.aborted; await runtime.pause(POLL)) {
      const fault = await poll(runtime).then(() => undefined, causeOf)
      if (fault && fault !== lastFault) warn(fault)
      lastFault = fault
    }
  }
  runtime.track(run())
}
