/** What DSH adds to a change, whether a command or the page asked for it. */
import { InputError } from '../../base/shape.js'
import { REFUSALS } from '../../companion/arguments.js'
import { operations } from '../../companion/operations/index.js'
import type { HomeCaller } from '../../companion/operations/operation.js'
import type { Runtime } from '../runtime.js'

/**
 * Runs `work`, and rejects if it made a change that the disk refused. A chat goes on in that case, but whoever asked
 * for the change must not be told that it is kept. The change may also make a reply due, so turn-taking looks again.
 */
export async function confirmSaved<R>(runtime: Runtime, work: () => Promise<R>, chat = ''): Promise<R> {
  const { home } = runtime
  const snapshot = (): unknown[] => [home.companion.state, home.overrides, home.tuning, home.isOn(chat)]
  const before = snapshot()
  const result = await work().finally(() => runtime.recheck())
  const why = snapshot().some((part, index) => part !== before[index]) && home.unsaved
  if (why) throw new InputError(REFUSALS.onlyInMemory(why))
  return result
}

/** Erases, and then stops the replies that are being written from what is gone. */
export async function eraseAndStop(caller: HomeCaller & { runtime: Runtime }): Promise<void> {
  const { her, runtime } = caller
  const writing = her.owed().flatMap(({ chat }) => runtime.agentOf(chat) ?? [])
  await operations.erase.run({}, caller)
  for (const agent of writing) runtime.live(agent).cutReply()
}
