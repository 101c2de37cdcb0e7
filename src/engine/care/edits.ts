/** What a user does to care by hand: lifting a misread age. */

import { linesOf } from '../memory/journal.js'
import { hush } from '../memory/record.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { hideWhatCameOf } from './crisis.js'
import { minorLifted } from './index.js'

/** Why she takes the user for a minor. `at` and `words` are missing where an older state did not keep them. */
export const minorOf = ({ care }: State): { at?: number; words?: string; by: 'rule' | 'model' } | undefined =>
  care.minor ? { by: 'rule', ...care.minorBy, words: care.minorBy?.words || undefined } : undefined

/** The line that was misread is hushed, or the next reflection would file the age again. */
export function liftMinor(state: State, scene: Scene): Edited<undefined> {
  const { minor, minorBy } = state.care
  if (!minor) return { state, result: undefined }
  const misread = linesOf(state.memory.journal, scene.archive).filter(
    ({ who, at }) => who === 'user' && at === minorBy?.at,
  )
  const { memory, hushed } = hush(
    state.memory,
    misread.map(({ id }) => id),
    scene,
  )
  const lifted = { ...state, memory, recap: undefined, care: minorLifted(state.care, scene.at) }
  return { state: hideWhatCameOf(lifted, hushed, [], scene), result: undefined }
}
