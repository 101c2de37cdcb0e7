/** What comes of knowing each other for a while: running jokes, a nickname, and things that she would not have said at first. */
import { DAY, daysBetween, elapsed } from '../../base/time.js'
import { affectionAt } from '../affection/view.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'

/** Each needs so many days since the two met, so many conversations, and that closeness. A minor gets the first two. */
const STEPS = [
  { id: 'jokes', days: 4, talks: 3, closeness: 0.1 },
  { id: 'nickname', days: 9, talks: 6, closeness: 0.15 },
  { id: 'candour', days: 20, talks: 12, closeness: 0.25 },
  { id: 'trust', days: 33, talks: 18, closeness: 0.3 },
] as const
const FOR_MINORS = 2
/** A cue brings each step up this often, as the talk may give no opening the first time. */
const OFFERS = { each: 2, apart: 1.5 * DAY }

export function stepsReached({ metOn, conversation, affection, care }: State, scene: Scene) {
  const known = daysBetween(metOn ?? scene.date, scene.date)
  // The slow line alone counts, so that the standing section does not change with her mood.
  const { ground } = affectionAt(affection, scene)
  return STEPS.filter(
    ({ days, talks, closeness }) => known >= days && conversation.number >= talks && ground >= closeness,
  )
    .slice(0, care.minor ? FOR_MINORS : undefined)
    .map(({ id }) => herWords(scene).habits.familiarity[id])
}

/** The cue for the next step that she has not yet been offered enough. */
export function stepToOffer(state: State, scene: Scene): string | undefined {
  const { count = 0, at = 0 } = state.habits.offered ?? {}
  return elapsed(at, scene.at) < OFFERS.apart
    ? undefined
    : stepsReached(state, scene)[Math.floor(count / OFFERS.each)]?.offer
}
