/**
 * Turn-taking, by parking the turn. The step that carries a personal message only logs it; the turn then waits at its
 * stop boundary, and goes on with her cue when the reply is due. Nothing ever waits with a message still unlogged.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../../base/time.js'
import { isCommandText } from '../../companion/commands/spelling.js'
import { runTyped } from '../commands/index.js'
import { warn } from '../faults.js'
import { type HostMessage, hasQueuedHuman, isHuman, isRoot, onOutermost, type Step, textOf } from '../host.js'
import { POLL, type Runtime } from '../runtime.js'
import { isOurs, resend } from '../versions.js'
import { cameByBridge, isAiNotice } from './bridge.js'
import { cueMessage, debtOf, deliver, sendCue, timeLeft } from './delivery.js'
import { hear, replyAfterFault } from './hearing.js'
import type { LiveChat } from './live-chat.js'

/** A parked turn shows as running and blocks `/compact`, so a longer wait ends it and is left to delivery.ts. */
const LONGEST_PARK = 25 * SECOND
/** A task gets its cue in its own step if it is saved in this time. Waiting longer would let Stop lose it. */
const WORK_GRACE = SECOND / 4

export function registerSteps(runtime: Runtime): void {
  const { ctx } = runtime

  // Outermost, so that she hears only what other plugins have let in.
  onOutermost(ctx, 'agent/pre-step', async (step, next) => {
    if (!isRoot(step.agent)) return next()
    const chat = runtime.live(step.agent)
    chat.turn.signal = step.signal
    const decision = await next()
    if (decision.kind !== 'enter' || step.signal.aborted) return decision
    try {
      const messages = await enter(runtime, chat, step, decision.messages)
      chat.keepClaims((claim) => messages.some(({ id }) => id === claim.id))
      return { ...decision, messages }
    } catch (error) {
      if (chat.parked) chat.finish()
      throw error
    }
  })

  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    const chat = runtime.live(agent)
    if (runtime.plain) return
    try {
      await waitParked(runtime, chat, signal)
    } catch (error) {
      const reply = replyAfterFault(runtime, error)
      // This answer takes the place of the one that is owed.
      runtime.inOrder(chat, (her) => her.stop(chat.id)).catch(warn)
      if (!signal.aborted) sendCue(runtime, chat, reply, 'steer')
    }
  })

  ctx.on('agent/inbox/inserted', ({ agent }) => {
    if (runtime.degraded) return
    const chat = runtime.live(agent)
    chat.dropStaleCues()
    if (runtime.plain || !hasQueuedHuman(agent)) return
    chat.cutReply()
    runtime.wakeLoops()
  })
}

/** The messages that the step takes. */
async function enter(
  runtime: Runtime,
  chat: LiveChat,
  { step, messages: claimed }: Step,
  offered: readonly HostMessage[],
): Promise<readonly HostMessage[]> {
  const commands = offered.filter((message) => isHuman(message) && isCommandText(textOf(message)))
  const humans = offered.filter((message) => isHuman(message) && !commands.includes(message))
  const isNew = humans.length > 0 && !runtime.plain
  if (isNew || (step === 1 && chat.parked)) chat.finish()
  if (isNew) chat.dropStaleCues()
  if (step === 1 && claimed.length > 0 && claimed.every((message) => chat.isStaleCue(message))) return []

  const words = commands.length > 0 ? await runCommands(runtime, chat, commands) : undefined
  const kept = offered.filter((message) => !chat.isStaleCue(message) && (words || !commands.includes(message)))
  // The cue comes last, after any note that the host has added, such as the time.
  kept.sort((a, b) => Number(isOurs(a)) - Number(isOurs(b)))
  if (kept.some(isOurs)) chat.queuedCue = undefined
  if (commands.length > 0 && humans.length === 0 && !chat.turn.toolsRan && !kept.some(isOurs)) {
    // A turn that is left with no message would strand what is queued behind it.
    const mustLog = words !== undefined || kept.length > 0 || (!runtime.degraded && hasQueuedHuman(chat.agent))
    if (mustLog) chat.park({ words })
    if (!runtime.degraded) chat.dropStaleCues()
    return mustLog && kept.length === 0 ? commands : kept
  }
  if (words) void runtime.notify(chat.agent, words, { inText: true })
  if (!isNew || !runtime.isHers(chat.agent)) return kept

  const hearing = hear(runtime, chat, humans)
  const atOnce = hearing.work && (await Promise.race([hearing.saved, sleep(WORK_GRACE, undefined, { ref: false })]))
  if (!atOnce) {
    if (!hearing.needsNoCue) chat.park({ saved: hearing.saved })
    return kept
  }
  chat.answer(atOnce)
  return atOnce.cue ? [...kept, cueMessage(runtime, chat, atOnce)] : kept
}

/** Gives their output if a bridge waits for it as the turn's text. The page gets rows, as for any command. */
async function runCommands(
  runtime: Runtime,
  { agent }: LiveChat,
  commands: readonly HostMessage[],
): Promise<string | undefined> {
  const remote = commands.some((message) => cameByBridge(runtime, agent, message))
  const outputs: string[] = []
  for (const command of commands) outputs.push((await runTyped(runtime, agent, textOf(command), { remote })).text)
  if (runtime.headless || remote) return outputs.join('\n\n')
  for (const text of outputs) void runtime.notify(agent, text)
  return undefined
}

/** Returns with a cue steered in, or with none to let the turn end. */
async function waitParked(runtime: Runtime, chat: LiveChat, signal: AbortSignal): Promise<void> {
  const { agent, parked } = chat
  if (!parked) return
  const atOnce = await parked.saved
  if (signal.aborted) return
  if (atOnce) return sendCue(runtime, chat, atOnce, 'steer')

  const wanted = (): boolean => !signal.aborted && !hasQueuedHuman(agent) && runtime.isHers(agent)
  while (wanted() && !chat.reply && !runtime.closing.aborted) {
    const debt = debtOf(runtime, chat)
    const left = debt?.kind === 'reply' ? timeLeft(runtime, chat, debt) : Infinity
    if (left > LONGEST_PARK) return
    // A row is logged only between turns, so for the AI notice to come first, her reply takes a turn of its own.
    if (left <= 0 && !chat.turn.bridged && runtime.announcer.heldFor(agent).some(isAiNotice)) return
    if (left <= 0) await deliver(runtime, chat, 'steer', wanted)
    if (!chat.reply && wanted()) await runtime.pause(left > 0 ? Math.min(left, POLL) : POLL, signal)
  }
  // A bridge waits for this turn's text, so what the user has sent meanwhile is moved into it.
  if (chat.turn.bridged && !chat.reply && !signal.aborted)
    for (const message of agent.inbox.nextTurn.filter(isHuman)) resend(agent, message, 'steer')
}
