/** What a game does with a character besides talk: it acts, things happen to it, and the player responds. */
import { dice } from '../../base/random.js'
import { number, text } from '../../base/shape.js'
import { afterFeedback } from '../affection/deeds.js'
import { withSample } from '../emotion/chart.js'
import { afterEvent } from '../emotion/mood.js'
import { herWords, type Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { chooseAct, giveFeedback, habitsAt } from './rules.js'
import { didAct, type Feedback, feedbackShape, grown } from './state.js'

/** How each kind of feedback feels. It comes from the player, so it moves affection too. */
const VALENCE: Record<Feedback, number> = { praise: 0.4, hug: 0.45, poke: -0.15, scold: -0.45 }

/** Gives the id of the act. */
export function act(state: State, scene: Scene): Edited<string> {
  const chance = dice(state.dice)
  const { id } = chooseAct(state.habits, scene, chance)
  return { state: { ...state, dice: chance.position, habits: didAct(state.habits, id, scene.at) }, result: id }
}

/** What happens in the world moves her mood, and not her feeling for the player. */
export function feel(state: State, event: string, valence: number, scene: Scene): Edited<undefined> {
  const what = text(2000, 1).parse(event, 'event')
  const feeling = afterEvent(state.feeling, what, number(-1, 1).parse(valence, 'valence'), scene)
  return { state: { ...state, feeling }, result: undefined }
}

/** Gives the chance of each unlocked act afterwards. */
export function feedback(
  state: State,
  kind: Feedback,
  action: string | undefined,
  scene: Scene,
): Edited<Record<string, number>> {
  const habits = giveFeedback(state.habits, kind, action, scene)
  const given = feedbackShape.parse(kind)
  const [event, valence] = [herWords(scene).habits.feedback[given], VALENCE[given]]
  const affection = afterFeedback(state.affection, event, valence, scene)
  const feeling = afterEvent(state.feeling, event, valence, scene)
  return { state: withSample({ ...state, habits, affection, feeling }, scene), result: habitsAt(habits, scene).weights }
}

/** Gives the stage reached. */
export function grow(state: State, scene: Scene): Edited<number> {
  const habits = grown(state.habits)
  return { state: { ...state, habits }, result: habitsAt(habits, scene).stage }
}
