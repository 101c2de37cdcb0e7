/** Tells her how things went in the host: Stop, a model that failed, a tool's result, a compaction. */
import type { Companion } from '../companion/writer.js'
import { heedAlarm } from './alarm.js'
import { type HostMessage, type SessionEvent, textOf } from './host.js'
import type { LiveChat } from './live-chat.js'
import { warn } from './notices.js'
import type { Runtime } from './runtime.js'

const WATCHED = new Set(['step/start', 'assistant/message', 'turn/end', 'compaction/end'])

export function registerOutcomes(runtime: Runtime): void {
  const { ctx } = runtime

  ctx.on('session/event', (session, event) => {
    if (!WATCHED.has(event.type)) return
    runtime.safely(() => {
      const agent = runtime.agentOf(session.id)
      if (!agent) return
      const chat = runtime.live(agent)
      if (event.type === 'step/start') chat.takeClaimed()
      else if (event.type === 'turn/end') turnEnded(runtime, chat, event)
      else if (event.type === 'assistant/message') logged(runtime, chat, event)
      else if (event.data.error === undefined) tell(runtime, chat, (her) => her.compacted(chat.id))
    }, undefined)
  })

  ctx.on('tools/result', ({ agent, name, parent }, { isError }) => {
    runtime.safely(() => {
      if (!agent || parent !== undefined || runtime.ownTools.has(name) || !runtime.isHers(agent)) return
      const chat = runtime.live(agent)
      chat.working = true
      tell(runtime, chat, (her) => her.tool(chat.id, !isError))
    }, undefined)
  })
}

/** In the background: the host does not wait for her state to be saved. */
function tell(runtime: Runtime, chat: LiveChat, change: (her: Companion) => Promise<unknown>): void {
  runtime.inOrder(chat, () => change(runtime.home.companion)).catch(warn)
}

/** Only work still has its note when it is logged. */
function logged(runtime: Runtime, chat: LiveChat, { data: { message } }: SessionEvent): void {
  if (message && runtime.isHers(chat.agent)) heedAlarm(runtime, chat, textOf(message))
}

function turnEnded(runtime: Runtime, chat: LiveChat, { data: { reason } }: SessionEvent): void {
  const { reply } = chat
  chat.parked = false
  chat.working = false
  chat.hearing = undefined
  const unlogged = chat.takeClaimed()
  // The cue is queued behind the turn that has just ended.
  if (reply?.awaits && reason?.kind === 'completed') return
  chat.reply = undefined

  // A shutdown aborts the turn too, and what she owes must outlive that.
  const stopped = reason?.kind === 'aborted' && reason.reason?.kind === 'user' && runtime.isHers(chat.agent)
  if (stopped && !runtime.home.companion.isWork(chat.id)) requeue(runtime, chat, unlogged)
  const failed = reason?.kind === 'error' ? reply?.owed : undefined
  if (!stopped && !failed) {
    reply?.release?.()
    return
  }
  tell(runtime, chat, async (her) => {
    try {
      // With `delivery: plain` there is no later attempt to promise.
      await (failed && !runtime.plain ? failed.companion.failed(failed.id) : her.stop(chat.id))
      chat.sent = undefined
    } finally {
      reply?.release?.()
    }
  })
}

/**
 * The host drops a message when Stop lands between taking it from the inbox and logging it. It goes back to the queue,
 * where Stop leaves the others, but not from inside the log's own event.
 */
function requeue(runtime: Runtime, { agent }: LiveChat, messages: readonly HostMessage[]): void {
  for (const message of messages.toReversed()) {
    queueMicrotask(() => runtime.safely(() => agent.inbox.prepend('next-turn', message), undefined))
  }
}
