/** Reads a message that is held up in the host's queue, as behind a running task, so that a crisis does not wait there. */
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../../base/time.js'
import { helpLine } from '../../engine/index.js'
import { isCommandText } from '../commands/spelling.js'
import { type Agent, type HostMessage, isHuman, textOf } from '../host.js'
import { warn } from '../notices.js'
import type { Runtime } from '../runtime.js'
import { isQueued, resend } from './inbox.js'

/** An idle chat, or one in which she is texting, takes a message well within this. */
const TAKEN_WITHIN = 2 * SECOND

export function registerQueued(runtime: Runtime): void {
  const { ctx } = runtime
  const seen = new WeakSet<HostMessage>()
  const urgent = new WeakSet<HostMessage>()

  /** Into the running work's next step, or into a turn of its own where Stop or a failure has left it queued. */
  function hurry(agent: Agent, send: 'steer' | 'followup'): void {
    const waiting = send === 'steer' ? agent.inbox.nextTurn : [...agent.inbox.nextStep, ...agent.inbox.nextTurn]
    for (const message of waiting.filter((one) => urgent.has(one))) resend(agent, message, send)
  }

  async function read(agent: Agent, message: HostMessage): Promise<void> {
    const { reply, turn } = runtime.live(agent)
    const atWork = turn.toolsRan || reply?.guarded === false
    if (!atWork) await sleep(TAKEN_WITHIN, undefined, { ref: false })
    if (!isQueued(agent, message) || runtime.closing.aborted) return
    const { companion } = runtime.home
    if (!(await companion.seesDanger(textOf(message), agent.session.id))) return
    urgent.add(message)
    void runtime.notify(agent, helpLine(companion.scene()), { when: 'now' })
    if (agent.status === 'idle') hurry(agent, 'followup')
  }

  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    if (!isHuman(message) || seen.has(message) || isCommandText(textOf(message))) return
    seen.add(message)
    if (runtime.isHers(agent)) return void read(agent, message).catch(warn)
    // She takes no part in a side question, but the person who types it is her user.
    if (agent.session.header.origin !== 'side' || !runtime.inScope(agent)) return
    const { companion } = runtime.home
    if (companion.read(textOf(message)).reading.signals.includes('distress'))
      void runtime.notify(agent, helpLine(companion.scene()), { when: 'now' })
  })

  ctx.on('tools/result', ({ agent }) => void (agent && hurry(agent, 'steer')))
  ctx.on('agent/status', ({ agent, status }) => {
    // Not from inside the host's own change of status.
    if (status === 'idle' && !runtime.closing.aborted)
      queueMicrotask(() => runtime.safely(() => hurry(agent, 'followup'), undefined))
  })
}
