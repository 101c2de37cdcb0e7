/** An answer that has not come: why, and the user's two choices, to try again or to let it go. */
import { MINUTE } from '../../base/time.js'
import { causeInWords } from '../../companion/causes.js'
import { bareCue, chatOf } from '../../engine/index.js'
import type { Phrase } from '../../language/phrase.js'
import { reopen } from '../reopen.js'
import type { Runtime } from '../runtime.js'
import { sendCue } from './delivery.js'
import type { LiveChat } from './live-chat.js'

/** Work is never given up for being slow. After this much silence the user is offered a retry. */
const WORK_HANGS_AFTER = MINUTE

const hangs = (chat: LiveChat | undefined): boolean =>
  chat?.silentSince !== undefined && Date.now() - chat.silentSince >= WORK_HANGS_AFTER

const failedWorkIn = ({ her }: Runtime, id: string): string | undefined => chatOf(her.state.chats, id).failedWork

/** Nothing while she is writing, or merely takes her time. `retryAt` is when she tries again by herself. */
export function troubleIn(runtime: Runtime, id: string): { cause: Phrase; retryAt?: number } | undefined {
  const chat = runtime.liveChat(id)
  if (hangs(chat)) return { cause: causeInWords('timeout') }
  const failedWork = failedWorkIn(runtime, id)
  if (failedWork) return chat?.agent.status === 'running' ? undefined : { cause: causeInWords(failedWork) }
  const debt = runtime.presence(id) === 'waiting' ? runtime.replyOwed(id) : undefined
  if (debt && chat?.unsaved?.id === debt.id) return { cause: causeInWords('unsaved') }
  return debt?.failures ? { cause: causeInWords(debt.cause), retryAt: debt.dueAt } : undefined
}

/** As the Stop button does. Says whether there was a hanging turn to stop. */
async function stopHanging(chat: LiveChat | undefined): Promise<boolean> {
  if (!chat || !hangs(chat)) return false
  chat.agent.cancel({ kind: 'user' }, { keepInbox: true })
  await chat.agent.whenIdle()
  return true
}

export async function retry(runtime: Runtime, id: string): Promise<void> {
  const agent = await reopen(runtime, id)
  const chat = agent && runtime.live(agent)
  const hung = await stopHanging(chat)
  if (chat?.unsaved?.answered === false) chat.unsaved = undefined
  await runtime.inOrder(chat, async (her) => {
    if (chat?.agent.status === 'idle' && (hung || failedWorkIn(runtime, id))) {
      // With no cause, this clears the failure.
      await her.dispatch({ type: 'workFailed', chat: id })
      const cue = bareCue(her.state, { signals: [], work: true }, her.scene())
      sendCue(runtime, chat, { cue, kind: 'work', guarded: false }, 'followup')
    } else if (runtime.replyOwed(id)?.failures) await her.redo(id)
  })
  runtime.wakeLoops()
}

export async function drop(runtime: Runtime, id: string): Promise<void> {
  const chat = runtime.liveChat(id)
  await stopHanging(chat)
  await runtime.inOrder(chat, (her) => her.stop(id))
  chat?.cutReply()
  runtime.wakeLoops()
}
