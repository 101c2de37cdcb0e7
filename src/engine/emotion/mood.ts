/** How she feels overall, as one number for games and the offline voice, and what has just happened to her. */
import { clamp } from '../../base/math.js'
import { type Infer, number, object, orElse, verbatim } from '../../base/shape.js'
import { elapsed, HOUR } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import type { Affection } from '../affection/state.js'
import { affectionAt } from '../affection/view.js'
import { type Attention, attentionAt } from '../attention/state.js'
import type { Scene } from '../scene.js'
import { type Emotions, emotionsAt } from './levels.js'

const HALF_LIFE = 2 * HOUR
/** An event of full strength takes her this share of the way to its end of the scale. */
const PULL = 0.7
/** From here she is glad, and from its negative cross. */
const SHOWS = 0.25
/** What each part adds to her mood at its strongest. */
const WEIGHT = { dynamics: 0.45, emotions: 0.4, strain: 0.5, pushed: 0.4 }
const SIGN = { pos: 1, neutral: 0, neg: -1 }

/** What a game's latest events have done to her, which fades. */
export const feelingShape = object({
  value: orElse(number(-1, 1), 0),
  at: orElse(number(), 0),
  cause: orElse(verbatim, ''),
})

type Feeling = Infer<typeof feelingShape>

export const feelingAt = ({ value, at }: Feeling, scene: Scene): number =>
  value * 0.5 ** (elapsed(at, scene.at) / HALF_LIFE)

/** `valence` runs from -1 to 1. */
export function afterEvent(feeling: Feeling, event: string, valence: number, scene: Scene): Feeling {
  const before = feelingAt(feeling, scene)
  const value = before + (Math.sign(valence) - before) * Math.abs(valence) * PULL
  return { value, at: scene.at, cause: value * valence > 0 ? quote(event, 30) : feeling.cause }
}

/** From -1 to 1. */
export function moodAt(
  state: { affection: Affection; attention: Attention; emotions: Emotions; feeling: Feeling },
  scene: Scene,
): number {
  const { patience, pushed } = attentionAt(state.attention, scene)
  const raised = emotionsAt(state.emotions, scene).reduce(
    (sum, { value, polarity }) => sum + (SIGN[polarity] * Math.max(0, value - 30)) / 70,
    0,
  )
  const mood =
    feelingAt(state.feeling, scene) +
    (WEIGHT.dynamics * affectionAt(state.affection, scene).dynamics) / 50 +
    WEIGHT.emotions * clamp(raised, -1, 1) -
    WEIGHT.strain * (1 - patience) ** 2 -
    (pushed ? WEIGHT.pushed : 0)
  return clamp(mood, -1, 1)
}

export const humourOf = (mood: number): 'glad' | 'cross' | undefined =>
  mood >= SHOWS ? 'glad' : mood <= -SHOWS ? 'cross' : undefined
