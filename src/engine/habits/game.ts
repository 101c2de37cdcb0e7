/** What a game does with a character besides talk: it acts, things happen to it, and the player responds. */
import { dice as resume } from '../../base/random.js'
import { number, text } from '../../base/shape.js'
import { WORDS } from '../../language/index.js'
import { feelEvent } from '../affection/index.js'
import { sampled } from '../emotion/chart.js'
import { felt } from '../emotion/valence.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { chooseAct, didAct, type Feedback, feedbackShape, giveFeedback, grow as grown, habitsAt } from './choice.js'

/** How each kind of feedback feels. It comes from the player, so it moves affection too. */
const TREATED: Record<Feedback, number> = { praise: 0.4, hug: 0.45, poke: -0.15, scold: -0.45 }

/** Gives the id of the act. */
export function act(state: State, scene: Scene): Edited<string> {
  const dice = resume(state.dice)
  const { id } = chooseAct(state.habits, scene, dice)
  return { state: { ...state, dice: dice.position, habits: didAct(state.habits, id, scene) }, result: id }
}

/** What happens in the world moves her mood, and not her feeling for the player. */
export function feel(state: State, event: string, valence: number, scene: Scene): Edited<undefined> {
  const what = text(2000, 1).parse(event, 'event')
  const feeling = felt(state.feeling, what, number(-1, 1).parse(valence, 'valence'), scene)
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
  const [event, valence] = [WORDS[scene.persona.language].affection.treated[given], TREATED[given]]
  const affection = feelEvent(state.affection, event, valence, scene)
  const feeling = felt(state.feeling, event, valence, scene)
  return { state: sampled({ ...state, habits, affection, feeling }, scene), result: habitsAt(habits, scene).weights }
}

/** Gives the stage reached. */
export function grow(state: State, scene: Scene): Edited<number> {
  const habits = grown(state.habits)
  return { state: { ...state, habits }, result: habitsAt(habits, scene).stage }
}
