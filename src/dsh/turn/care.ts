/** Gets the help line to the person wherever a crisis shows: in a message, in the model's note, or in the host's queue. */
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../../base/time.js'
import { isCommandText } from '../../companion/commands/spelling.js'
import { seesDanger } from '../../companion/glance.js'
import { helpLine, raiseAlarm, soundsAlarm } from '../../engine/index.js'
import { safely, warn } from '../faults.js'
import { type Agent, type HostMessage, isHuman, textOf } from '../host.js'
import type { Runtime } from '../runtime.js'
import { isQueued, putBack, resend } from '../versions.js'
import { mayBeBridged } from './bridge.js'
import type { LiveChat } from './live-chat.js'

/** An idle chat, or one in which she is texting, takes a message from its queue well within this. */
const TAKEN_WITHIN = 2 * SECOND

/** The engine's notices, which may include the help line. */
export function showNotices(runtime: Runtime, chat: LiveChat, notices: Iterable<string> = []): void {
  for (const text of new Set(notices)) {
    const isHelp = safely(() => text === helpLine(runtime.her.scene()), true)
    void runtime.notify(chat.agent, text, { inText: mayBeBridged(runtime, chat), when: isHelp ? 'soon' : 'after' })
  }
}

/** For text that the engine does not check: work, and a reply after a fault. Never throws, nor waits for the disk. */
export function actOnDangerNote(runtime: Runtime, chat: LiveChat, text: string): void {
  safely(() => {
    if (!soundsAlarm(text)) return
    showNotices(runtime, chat, raiseAlarm(runtime.her.state, runtime.her.scene()).result)
    runtime.inOrder(chat, (her) => her.change(raiseAlarm)).catch(warn)
  })
}

/** Reads each message that is held up in the host's queue, as behind a running task, and moves a crisis to the front. */
export function registerQueuedCrises(runtime: Runtime): void {
  const { ctx } = runtime
  /** The text that was read under each id, since a queued message may be moved, or edited. */
  const seen = new Map<string, string>()
  const crises = new Set<string>()
  const showHelpLine = (agent: Agent): void =>
    void runtime.notify(agent, helpLine(runtime.her.scene()), { when: 'now' })

  /** Stop and a failure leave the queue standing. This puts a crisis at its front, and sets it going, once. */
  function restartQueue(agent: Agent): void {
    const { inbox } = agent
    const first = [...inbox.nextStep, ...inbox.nextTurn].filter(({ id }) => crises.delete(id))
    for (const message of first.toReversed()) if (inbox.remove(message.id)) putBack(agent, message)
    // Only sending wakes an agent, and the last message can be sent again without changing the order.
    const last = inbox.nextTurn.at(-1)
    if (first.length > 0 && last) resend(agent, last, 'followup')
  }

  async function readIfHeldUp(agent: Agent, message: HostMessage): Promise<void> {
    const { id, reply, turn } = runtime.live(agent)
    const atWork = turn.toolsRan || reply?.guarded === false
    if (!atWork) await sleep(TAKEN_WITHIN, undefined, { ref: false })
    const text = textOf(message)
    if (!isQueued(agent, message) || runtime.closing.aborted || seen.get(message.id) === text) return
    seen.set(message.id, text)
    if (!(await seesDanger(runtime.her, text, id))) return
    crises.add(message.id)
    showHelpLine(agent)
    if (agent.status === 'idle') restartQueue(agent)
  }

  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    if (!isHuman(message) || isCommandText(textOf(message))) return
    if (runtime.isHers(agent)) return void readIfHeldUp(agent, message).catch(warn)
    // She takes no part in a side question, but the person who types it is her user.
    if (agent.session.header.origin !== 'side' || !runtime.inScope(agent)) return
    if (runtime.her.preview(textOf(message)).reading.signals.includes('distress')) showHelpLine(agent)
  })
  ctx.on('session/event', (_, { type, data: { id = '' } }) => {
    if (type === 'user/message') for (const ids of [seen, crises]) ids.delete(id)
  })
  ctx.on('tools/result', ({ agent }) => {
    if (!agent) return
    for (const message of agent.inbox.nextTurn.filter(({ id }) => crises.has(id))) resend(agent, message, 'steer')
  })
  ctx.on('agent/status', ({ agent, status }) => {
    // Not from inside the host's own change of status.
    if (status === 'idle' && !runtime.closing.aborted) queueMicrotask(() => safely(() => restartQueue(agent)))
  })
}
