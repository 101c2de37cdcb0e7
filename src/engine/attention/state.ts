/** Patience and energy: messages spend them, and time gives them back. */
import { flag, type Infer, integer, list, number, object, optional, orElse, verbatim } from '../../base/shape.js'
import { elapsed, HOUR, MINUTE } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { sleepBetween } from '../schedule/clock.js'

/** Rates for an hour: the gap to full shrinks by a factor of exp(-rate × hours). */
const RECOVERY = { patience: { awake: 0.6, asleep: 1 }, energy: { awake: 0.2, asleep: 0.6 } }
/** So many messages in so short a time pester her. She is then fed up for a while, which her status calls `pushed`. */
export const PESTERING = { messages: 5, within: MINUTE, lasts: 10 * MINUTE }
/** A question is asked again only while it is among the last few messages; after other talk it is asked anew. */
export const ASKED = { kept: 3, within: 30 * MINUTE }

export const attentionShape = object({
  patience: orElse(number(0, 1), 0.9),
  energy: orElse(number(0, 1), 0.9),
  at: optional(number()),
  /** The last minute's messages that are unanswered, or were mere nudges. */
  pressing: orElse(list(object({ at: number(), nudge: flag }), PESTERING.messages), []),
  pushedAt: optional(number()),
  asked: orElse(list(object({ gist: verbatim, at: number(), times: integer(0) }), ASKED.kept), []),
  /** How often the latest message had been asked before. */
  repeats: orElse(integer(0), 0),
})

export type Attention = Infer<typeof attentionShape>

/** Whether she has lately been pestered. */
export const isPushed = ({ pushedAt }: Attention, scene: Scene): boolean =>
  pushedAt !== undefined && Math.abs(scene.at - pushedAt) < PESTERING.lasts

export function attentionAt(attention: Attention, scene: Scene): { patience: number; energy: number; pushed: boolean } {
  const since = Math.min(attention.at ?? scene.at, scene.at)
  const asleep = sleepBetween(since, scene.at, scene) / HOUR
  const awake = elapsed(since, scene.at) / HOUR - asleep
  const regained = (level: 'patience' | 'energy'): number =>
    1 - (1 - attention[level]) * Math.exp(-RECOVERY[level].awake * awake - RECOVERY[level].asleep * asleep)
  return { patience: regained('patience'), energy: regained('energy'), pushed: isPushed(attention, scene) }
}
