/** Erasing, as DSH does it whether a command or the page asked for it. */
import { destroys, type HomeCaller } from '../../companion/operations/operation.js'
import type { Runtime } from '../runtime.js'

/** Erases what the character in use has of the user, also for the phone, and stops the replies being written from it. */
export const eraseAndStop = destroys({}, async (_, { her, home, runtime }: HomeCaller & { runtime: Runtime }) => {
  const writing = her.owed().flatMap(({ chat }) => runtime.agentOf(chat) ?? [])
  await home.erase()
  for (const agent of writing) runtime.live(agent).cutReply()
  await runtime.phone.erase()
})
