/** Reads a message that is held up in the host's queue, as behind a running task, so that a crisis does not wait there. */
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../../base/time.js'
import { helpLine } from '../../engine/index.js'
import { isCommandText } from '../commands/spelling.js'
import { type Agent, type HostMessage, isHuman, textOf } from '../host.js'
import { warn } from '../notices.js'
import type { Runtime } from '../runtime.js'
import { isQueued, putBack, resend } from './inbox.js'

/** An idle chat, or one in which she is texting, takes a message well within this. */
const TAKEN_WITHIN = 2 * SECOND

export function registerQueued(runtime: Runtime): void {
  const { ctx } = runtime
  /** The text that was read under each id, since a queued message may be moved, or edited. */
  const seen = new Map<string, string>()
  const urgent = new Set<string>()

  function intoNextStep(agent: Agent): void {
    for (const message of agent.inbox.nextTurn.filter((one) => urgent.has(one.id))) resend(agent, message, 'steer')
  }

  /** Stop and a failure leave the queue standing. This puts a crisis at its front, and sets it going, once. */
  function restart(agent: Agent): void {
    const { inbox } = agent
    const first = [...inbox.nextStep, ...inbox.nextTurn].filter((one) => urgent.delete(one.id))
    for (const message of first.toReversed()) if (inbox.remove(message.id)) putBack(agent, message)
    // Only sending wakes an agent, and the last message can be sent again without changing the order.
    const last = inbox.nextTurn.at(-1)
    if (first.length > 0 && last) resend(agent, last, 'followup')
  }

  async function read(agent: Agent, message: HostMessage): Promise<void> {
    const { reply, turn } = runtime.live(agent)
    const atWork = turn.toolsRan || reply?.guarded === false
    if (!atWork) await sleep(TAKEN_WITHIN, undefined, { ref: false })
    if (!isQueued(agent, message) || runtime.closing.aborted || seen.get(message.id) === textOf(message)) return
    seen.set(message.id, textOf(message))
    const { companion } = runtime.home
    if (!(await companion.seesDanger(textOf(message), agent.session.id))) return
    urgent.add(message.id)
    void runtime.notify(agent, helpLine(companion.scene()), { when: 'now' })
    if (agent.status === 'idle') restart(agent)
  }

  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    if (!isHuman(message) || isCommandText(textOf(message))) return
    if (runtime.isHers(agent)) return void read(agent, message).catch(warn)
    // She takes no part in a side question, but the person who types it is her user.
    if (agent.session.header.origin !== 'side' || !runtime.inScope(agent)) return
    const { companion } = runtime.home
    if (companion.read(textOf(message)).reading.signals.includes('distress'))
      void runtime.notify(agent, helpLine(companion.scene()), { when: 'now' })
  })

  ctx.on('session/event', (_, { type, data: { id = '' } }) => {
    if (type === 'user/message') for (const ids of [seen, urgent]) ids.delete(id)
  })
  ctx.on('tools/result', ({ agent }) => void (agent && intoNextStep(agent)))
  ctx.on('agent/status', ({ agent, status }) => {
    // Not from inside the host's own change of status.
    if (status === 'idle' && !runtime.closing.aborted)
      queueMicrotask(() => runtime.safely(() => restart(agent), undefined))
  })
}
