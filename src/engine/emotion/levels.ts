/** Where each axis stands, and what moves it: time, the user's words, a tool's result and the model's nudge. */
import { clamp, round } from '../../base/math.js'
import { about, type Infer, list, number, object, optional, orElse, text, verbatim } from '../../base/shape.js'
import { elapsed, MINUTE } from '../../base/time.js'
import { fold } from '../../text/fold.js'
import { clip } from '../../text/quote.js'
import { ownWords } from '../../text/read/own-words.js'
import type { Analysis } from '../../text/signals.js'
import { refusal } from '../invalid.js'
import type { Scene } from '../scene.js'
import { type Axis, axisNamed, type EmotionDefs, findAxis, MOST, type Move, patternOf } from './definitions.js'

/** Where the three bands that show begin. */
const BANDS = [30, 60, 90] as const
/** A link acts on what its source has above this. */
const HIGH = BANDS[1]
const NUDGE_LIMIT = 30
/** The characters of a message that rules are sought in. */
const MATCHED = 500

export const emotionsShape = object({
  /** `rest` is the definition's `value` at the time: when an edit changes that, the axis starts afresh from it. */
  levels: orElse(list(object({ key: verbatim, value: number(0, 100), at: number(), rest: optional(number()) })), []),
  /** What the model has moved in one turn. */
  nudged: optional(object({ turn: number(), by: list(object({ axis: verbatim, delta: number() })) })),
})

export type Emotions = Infer<typeof emotionsShape>

export interface Emotion extends Axis {
  /** Where it stands now, links included. */
  readonly value: number
  /** 0 below 30, which is silent; 1 to 59; 2 to 89; 3 from 90. */
  readonly band: number
}

/** `rate` pushes one way throughout, while `decay` pulls towards the resting value from either side. */
function drifted(from: number, minutes: number, { value: rest, rate, decay }: Axis): number {
  const speed = rate + decay * Math.sign(rest - from)
  const toRest = from === rest ? 0 : (rest - from) / speed
  if (toRest < 0 || toRest > minutes) return from + speed * minutes
  return rest + Math.sign(rate) * Math.max(0, Math.abs(rate) - decay) * (minutes - toRest)
}

/** Where an axis stands before links. */
function levelOf({ levels }: Emotions, axis: Axis, now: number): number {
  const stored = levels.find(({ key, rest = axis.value }) => key === axis.key && rest === axis.value)
  const from = clamp(stored?.value ?? axis.value, axis.floor, axis.ceil)
  return stored ? clamp(drifted(from, elapsed(stored.at, now) / MINUTE, axis), axis.floor, axis.ceil) : from
}

export function emotionsAt(emotions: Emotions, scene: Scene): Emotion[] {
  const { axes, links } = scene.persona.emotions
  const own = new Map(axes.map((axis) => [axis.key, levelOf(emotions, axis, scene.at)]))
  return axes.map((axis) => {
    const linked = links.reduce(
      (sum, { from, to, ratio }) => (to === axis.key ? sum + ratio * Math.max(0, (own.get(from) ?? 0) - HIGH) : sum),
      own.get(axis.key) ?? 0,
    )
    const value = round(clamp(linked, axis.floor, axis.ceil))
    return { band: BANDS.findLastIndex((begins) => value >= begins) + 1, ...axis, value }
  })
}

const total = (moves: readonly Move[], key: string): number =>
  moves.reduce((sum, { axis, delta }) => (axis === key ? sum + delta : sum), 0)

/** Applies moves. It also starts the clock of an axis that is new, and forgets one that is gone. */
function shifted(emotions: Emotions, moves: readonly Move[], scene: Scene): Emotions {
  const { axes } = scene.persona.emotions
  const isCurrent = (axis: Axis, index: number): boolean => {
    const stored = emotions.levels[index]
    return stored?.key === axis.key && stored.rest === axis.value && stored.at <= scene.at
  }
  if (moves.length === 0 && axes.length === emotions.levels.length && axes.every(isCurrent)) return emotions
  const levels = axes.map((axis) => ({
    key: axis.key,
    value: round(clamp(levelOf(emotions, axis, scene.at) + total(moves, axis.key), axis.floor, axis.ceil), 4),
    at: scene.at,
    rest: axis.value + 0,
  }))
  return { ...emotions, levels }
}

/** Only the user's own words count, so that an insult which they quote does not anger her. */
function rulesMatching(own: string, scene: Scene): EmotionDefs['rules'] {
  const folded = fold(clip(own, MATCHED))
  return scene.persona.emotions.rules.filter(({ pattern }) => patternOf(pattern).test(folded))
}

/** The rules that a text would set off. Nothing changes. */
export const tryEmotions = (text: string, scene: Scene): EmotionDefs['rules'] => rulesMatching(ownWords(text), scene)

export function hearEmotions(emotions: Emotions, { own }: Pick<Analysis, 'own'>, scene: Scene): Emotions {
  const moves = rulesMatching(own, scene).flatMap(({ deltas }) => deltas)
  return shifted(emotions, moves, scene)
}

export function toolEmotions(emotions: Emotions, ok: boolean, scene: Scene): Emotions {
  const happened = ok ? 'tool_ok' : 'tool_error'
  const moves = scene.persona.emotions.events.flatMap(({ on, deltas }) => (on === happened ? deltas : []))
  return moves.length > 0 ? shifted(emotions, moves, scene) : emotions
}

export const nudgeShape = object({
  axis: about('The key of an axis', text(32, 1)),
  delta: about('Points to add; at most 30 either way in a turn', number(-NUDGE_LIMIT, NUDGE_LIMIT)),
})

/** Calls in one turn share each axis's allowance: the one that passes it gets what is left, and the next is refused. */
export function nudgeEmotion(emotions: Emotions, args: unknown, turn: number, scene: Scene): Emotions {
  const asked = nudgeShape.parse(args)
  const { key, zh } = axisNamed(scene.persona.emotions.axes, asked.axis, 'axis')
  if (asked.delta === 0) return emotions
  const earlier = emotions.nudged?.turn === turn ? emotions.nudged.by : []
  const before = total(earlier, key)
  const after = round(clamp(before + asked.delta, -NUDGE_LIMIT, NUDGE_LIMIT), 4)
  if (after === before) throw refusal(({ emotion }) => emotion.faults.nudgedEnough(zh, before, NUDGE_LIMIT))
  return {
    ...shifted(emotions, [{ axis: key, delta: after - before }], scene),
    nudged: { turn, by: [...earlier.filter(({ axis }) => axis !== key), { axis: key, delta: after }] },
  }
}

/** Puts axes at values, by key, as they stood `at` some time. Their definitions need not have been loaded yet. */
export function setEmotions(
  emotions: Emotions,
  values: Readonly<Record<string, number>>,
  scene: Scene,
  at = scene.at,
): Emotions {
  const given = Object.entries(values).map(([written, value]) => ({
    key: findAxis(scene.persona.emotions.axes, written)?.key ?? written,
    value: round(clamp(number().parse(value, written), 0, 100), 4),
    at: Math.min(at, scene.at),
  }))
  const others = emotions.levels.filter(({ key }) => !given.some((each) => each.key === key))
  return { ...emotions, levels: [...given, ...others].slice(0, 2 * MOST.axes) }
}
