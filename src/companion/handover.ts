/** Carries what is the user's from one character's state to another's. */
import { isDeepStrictEqual } from 'node:util'
import {
  adoptReplies,
  cancelDebts,
  inheritFrom,
  skipReadings,
  withAgendaOf,
  withoutAgenda,
  withSourceCopies,
} from '../engine/index.js'
import { stateExists, stateFile } from '../store/states.js'
import { amend } from '../store/store.js'
import { withAllLines, withState } from '../transfer/target.js'
import type { Companion } from './companion.js'

/** `takeOver` is called at the moment from which messages must go to `next`. Closes whichever is then out of use. */
export async function handOver(earlier: Companion, next: Companion, takeOver: () => void): Promise<void> {
  await earlier.refresh()
  await earlier.change(skipReadings)
  const handed = earlier.state
  await next
    .amend((state, scene) => inheritFrom(state, withSourceCopies(handed, earlier.scene()), scene))
    .catch(async (error) => {
      await next.close()
      throw error
    })
  takeOver()
  // Unanswered messages move last, once no further one can reach the earlier role.
  const unanswered = await earlier.change(cancelDebts)
  await next.amend((state, scene) => adoptReplies(state, unanswered, scene))
  if (!isDeepStrictEqual(earlier.state.agenda, handed.agenda))
    await next.amend((state, scene) =>
      withAgendaOf(state, withSourceCopies(earlier.state, earlier.scene()), true, scene),
    )
  // An agenda left in the earlier state would be stale at the next switch. It stays only if the new one is unsaved.
  if (!next.unsaved) await earlier.amend((state) => withoutAgenda(state, next.persona.id))
  await earlier.close()
}

/** Takes over the agenda of the character `from`, following its `heldBy` links. `inUse`: `from` was the current role. */
export async function collectAgenda(
  her: Companion,
  stateDir: string,
  from: string | undefined,
  inUse: boolean,
): Promise<void> {
  const folder = { stateDir, scene: her.scene() }
  const seen = [her.persona.id]
  for (let label = from; label !== undefined && !seen.includes(label); ) {
    seen.push(label)
    const file = stateFile(stateDir, label)
    if (!(await stateExists(file))) return
    label = await withState({ file, label }, folder, async (store) => {
      const { heldBy } = store.value.agenda
      const other = withSourceCopies(withAllLines(store.value, folder, store), {})
      await her.save((state, scene) => ({ state: withAgendaOf(state, other, inUse, scene), result: undefined }))
      await amend(store, (state) => withoutAgenda(state, her.persona.id))
      return heldBy
    })
  }
}
