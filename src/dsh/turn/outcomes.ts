/** Saves how things went in the host: a reply's end, Stop, a model that failed, a tool's result, a compaction. */

import { causeInWords, causeOfFailure } from '../../companion/causes.js'
import { whyOf } from '../../store/disk.js'
import { safely, warn } from '../faults.js'
import type { SessionEvent } from '../host.js'
import type { Runtime } from '../runtime.js'
import { putBack } from '../versions.js'
import type { LiveChat, Owed } from './live-chat.js'

/** What goes out in place of a reminder that the model has failed on. Other debts have none. */
export const plainLineOf = (owed: Owed | undefined): string | undefined => safely(() => owed?.her.plainLine(owed.id))

/** For a reply that the user gets whatever happens. Never rejects: after a fault, `saveUnsaved` tries again later. */
export async function saveAnswered<T>(runtime: Runtime, chat: LiveChat, id: string, save: () => Promise<T>) {
  try {
    return await save()
  } catch (error) {
    chat.unsaved = { id, answered: true, save }
    runtime.fault = runtime.words.replyUnsaved(runtime.say(whyOf(error)))
    return warn(error)
  }
}

/** The debt stays, for a later attempt. Never rejects. */
export function saveFailure(runtime: Runtime, chat: LiveChat, { her, id }: Owed, cause: string): Promise<void> {
  // With `delivery: plain` there is no later attempt to promise.
  const save = (): Promise<void> => (runtime.plain ? her.stop(chat.id) : her.failed(id, cause))
  return save().catch((error) => {
    chat.unsaved = { id, answered: false, save }
    warn(error)
  })
}

export const inWords = (runtime: Runtime, cause: string): string => runtime.say(causeInWords(cause))

/** Tries again to save what a fault kept back, unless its debt has gone meanwhile. */
export function saveUnsaved(runtime: Runtime, chat: LiveChat): Promise<void> {
  return runtime.inOrder(chat, async (her) => {
    const { unsaved } = chat
    if (her.owed().some(({ id }) => id === unsaved?.id)) await unsaved?.save()
    if (chat.unsaved === unsaved) chat.unsaved = undefined
  })
}

/** Gives the plain line of the reminder that the debt carries, if it does, and counts that as sent. */
export async function takePlainLine(runtime: Runtime, chat: LiveChat, owed: Owed): Promise<string | undefined> {
  const line = plainLineOf(owed)
  if (!line) return undefined
  await saveAnswered(runtime, chat, owed.id, () => owed.her.sendAsIs(owed.id, line))
  runtime.said(chat.id, line.split('\n'))
  return line
}

/** A reminder that cannot be a reply of hers goes out as a notice. Says whether the debt carried one. */
export async function remindByNotice(runtime: Runtime, chat: LiveChat, owed: Owed): Promise<boolean> {
  const line = await takePlainLine(runtime, chat, owed)
  if (line) void runtime.notify(chat.agent, line, { inText: chat.turn.bridged, when: 'now' })
  return line !== undefined
}

export async function remindOrFail(runtime: Runtime, chat: LiveChat, owed: Owed, cause: string): Promise<void> {
  if (!(await remindByNotice(runtime, chat, owed))) await saveFailure(runtime, chat, owed, cause)
}

/** Work owes no debt, so its failure is kept with the chat. */
function saveWorkFailure(runtime: Runtime, chat: LiveChat, cause: string): Promise<void> {
  return runtime.inOrder(chat, async (her) => {
    if (!runtime.headless && her.isWork(chat.id)) await her.dispatch({ type: 'workFailed', chat: chat.id, cause })
  })
}

function turnEnded(runtime: Runtime, chat: LiveChat, ending: SessionEvent['data']['reason']): void {
  const { agent, unlogged } = chat
  chat.turn = {}
  chat.keepClaims(() => false)
  // The cue is queued behind the turn that has just ended.
  if (chat.queuedCue && ending?.kind === 'completed') return
  const { owed, guarded, release } = chat.takeReply() ?? {}
  const [aborted, failed] = [ending?.kind === 'aborted', ending?.kind === 'error']
  const cause = causeOfFailure(ending?.error ?? {})
  const releaseAfter = (save: Promise<unknown>): void => void save.catch(warn).then(release)

  if (aborted && ending?.reason?.kind === 'user' && runtime.isHers(agent)) {
    // The host drops a message when Stop lands between taking it from the inbox and logging it. It goes back to the
    // queue, where Stop leaves the others, but not from inside the log's own event.
    const dropped = runtime.her.isWork(chat.id) ? [] : unlogged.toReversed()
    for (const message of dropped) queueMicrotask(() => safely(() => putBack(agent, message)))
    releaseAfter(runtime.inOrder(chat, (her) => her.stop(chat.id)))
  } else if (aborted || !owed) {
    // A shutdown aborts the turn too, and what she owes must outlive that.
    if (failed && runtime.isHers(agent)) saveWorkFailure(runtime, chat, cause).catch(warn)
    release?.()
  } else if (!guarded && !failed) {
    releaseAfter(
      runtime.inOrder(chat, () => saveAnswered(runtime, chat, owed.id, () => owed.her.sendAsIs(owed.id, ''))),
    )
  } else {
    // Whatever else has ended the turn without her reply is a failure: sending it again at once could go on for ever.
    releaseAfter(runtime.inOrder(chat, () => remindOrFail(runtime, chat, owed, cause)))
  }
}

export function registerOutcomes(runtime: Runtime): void {
  const { ctx } = runtime

  ctx.on('session/event', (session, { type, data }) => {
    const chat = ['user/message', 'turn/end', 'compaction/end'].includes(type) && runtime.liveChat(session.id)
    if (!chat) return
    if (type === 'user/message') chat.keepClaims(({ id }) => id !== data.id)
    else if (type === 'turn/end') turnEnded(runtime, chat, data.reason)
    else if (data.error === undefined) runtime.inOrder(chat, (her) => her.compacted(chat.id)).catch(warn)
  })

  ctx.on('agent/status', ({ agent, status }) => {
    if (status !== 'idle') return
    const chat = runtime.live(agent)
    const { signal } = chat.turn
    // The host logs no end for a turn that is stopped before the model's first byte.
    if (signal) turnEnded(runtime, chat, { kind: signal.aborted ? 'aborted' : 'error', reason: signal.reason })
    runtime.announcer.showHeld((other) => other === agent)
  })

  ctx.on('tools/result', ({ agent, name, parent }, result) => {
    if (!agent || parent !== undefined || !runtime.isWorkTool(agent, name) || !runtime.isHers(agent)) return
    const chat = runtime.live(agent)
    chat.turn.toolsRan = true
    runtime.inOrder(chat, (her) => her.tool(chat.id, !result.isError)).catch(warn)
  })
}
