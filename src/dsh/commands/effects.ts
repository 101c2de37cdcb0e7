/** What DSH adds to a change, whether a command or the page asked for it. */
import { InputError } from '../../base/shape.js'
import { REFUSALS } from '../../companion/arguments.js'
import { destroys, type HomeCaller } from '../../companion/operations/operation.js'
import type { Runtime } from '../runtime.js'

/**
 * Runs `work`, and rejects if it made a change that the disk refused. A chat goes on in that case, but whoever asked
 * for the change must not be told that it is kept. The change may also make a reply due, so turn-taking looks again.
 */
export async function confirmSaved<R>(runtime: Runtime, work: () => Promise<R>, chat = ''): Promise<R> {
  const { home } = runtime
  const snapshot = (): unknown[] => [runtime.her.state, home.overrides, home.tuning, home.isOn(chat)]
  const before = snapshot()
  const result = await work().finally(() => runtime.wakeLoops())
  const why = snapshot().some((part, index) => part !== before[index]) && home.unsaved
  if (why) throw new InputError(REFUSALS.onlyInMemory(why))
  return result
}

/** Erases what the character in use has of the user, and then stops the replies being written from it. */
export const eraseAndStop = destroys({}, async (_, { her, home, runtime }: HomeCaller & { runtime: Runtime }) => {
  const writing = her.owed().flatMap(({ chat }) => runtime.agentOf(chat) ?? [])
  await home.erase()
  for (const agent of writing) runtime.live(agent).cutReply()
})
