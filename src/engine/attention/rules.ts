/** Patience and energy: spent by messages, regained with time, and what pestering does to her. */
import { clamp } from '../../base/math.js'
import { flag, type Infer, integer, list, number, object, optional, orElse, verbatim } from '../../base/shape.js'
import { elapsed, HOUR, MINUTE } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import type { Reading, Signal } from '../../text/signals.js'
import type { Scene } from '../scene.js'
import { sleepBetween } from '../schedule/index.js'

/** An hour closes about this share of the gap to full. */
const RECOVERY = { patience: { awake: 0.6, asleep: 1 }, energy: { awake: 0.2, asleep: 0.6 } }
/** A message takes a share of what is left, so friendly chat alone never empties her. */
const SHARE = { patience: 0.006, energy: 0.005 }
const COST = { repeat: 0.035, nudge: 0.02, slight: 0.04, insult: 0.14 }
const APOLOGY_GIVES = 0.3
const LEAST = 0.02
const PUSH = { messages: 5, within: MINUTE, lasts: 10 * MINUTE }
/** A question is asked again only while it is among the last few messages; after other talk it is asked anew. */
const ASKED = { kept: 3, within: 30 * MINUTE }

export const attentionShape = object({
  patience: orElse(number(0, 1), 0.9),
  energy: orElse(number(0, 1), 0.9),
  at: optional(number()),
  /** The last minute's messages that are unanswered, or were mere nudges. */
  pressing: orElse(list(object({ at: number(), nudge: flag }), PUSH.messages), []),
  pushedAt: optional(number()),
  asked: orElse(list(object({ gist: verbatim, at: number(), times: integer(0) }), ASKED.kept), []),
  /** How often the latest message had been asked before. */
  repeats: orElse(integer(0), 0),
})

export type Attention = Infer<typeof attentionShape>

export function attentionAt(attention: Attention, scene: Scene): { patience: number; energy: number; pushed: boolean } {
  const since = Math.min(attention.at ?? scene.at, scene.at)
  const asleep = sleepBetween(since, scene.at, scene) / HOUR
  const awake = elapsed(since, scene.at) / HOUR - asleep
  const regained = (level: 'patience' | 'energy'): number =>
    1 - (1 - attention[level]) * Math.exp(-RECOVERY[level].awake * awake - RECOVERY[level].asleep * asleep)
  return {
    patience: regained('patience'),
    energy: regained('energy'),
    pushed: attention.pushedAt !== undefined && Math.abs(scene.at - attention.pushedAt) < PUSH.lasts,
  }
}

/** The same question, whatever its punctuation and particles. */
const gistOf = (text: string): string => clip(text.replace(/[^\p{L}\p{N}]|[你呢吗嘛啊呀吧啦哦呐]|到底|我问/gu, ''), 40)

/** `drain` is her body's toll on energy, about 1. In care nothing is held against the user. */
export function hearAttention(
  attention: Attention,
  reading: Reading,
  { drain, inCare }: { drain: number; inCare: boolean },
  scene: Scene,
): Attention {
  const has = (signal: Signal): boolean => reading.signals.includes(signal)
  const now = attentionAt(attention, scene)
  const { at } = scene
  if (inCare) return attentionShape.parse({ patience: now.patience, energy: now.energy, at })

  const asks = has('question') || has('nudge')
  const gist = asks ? gistOf(reading.text) : String(at)
  const fresh = attention.asked.filter((entry) => elapsed(entry.at, at) < ASKED.within)
  const repeats = asks ? (fresh.find((entry) => entry.gist === gist)?.times ?? 0) : 0
  const asked = [...fresh.filter((entry) => entry.gist !== gist), { gist, at, times: asks ? repeats + 1 : 0 }]

  const grating = (has('nudge') ? COST.nudge : 0) + repeats * COST.repeat
  const patience = now.patience * (1 - SHARE.patience) - grating * (0.5 + scene.persona.temper)

  const presses = has('nudge') || !(has('fragment') || has('low') || has('doubtful') || has('goodbye'))
  const recent = attention.pressing.filter((entry) => Math.abs(at - entry.at) <= PUSH.within)
  const pressing = presses ? [...recent, { at, nudge: has('nudge') }].slice(-PUSH.messages) : recent
  const pestered = presses && (pressing.length >= PUSH.messages || (now.pushed && (has('nudge') || recent.length > 0)))

  return {
    patience: clamp(patience, LEAST, 1),
    energy: clamp(now.energy * (1 - SHARE.energy * drain), LEAST, 1),
    at,
    asked: asked.slice(-ASKED.kept),
    repeats,
    pressing,
    pushedAt: pestered ? at : attention.pushedAt,
  }
}

/** What a wrong costs her patience, and what an apology gives back. */
export function treatedAttention(attention: Attention, signals: readonly Signal[], { persona }: Scene): Attention {
  const cost = (signals.includes('slight') ? COST.slight : 0) + (signals.includes('insult') ? COST.insult : 0)
  const worn = clamp(attention.patience - cost * (0.5 + persona.temper), LEAST, 1)
  if (!signals.includes('apology')) return { ...attention, patience: worn }
  return { ...attention, patience: worn + (1 - worn) * APOLOGY_GIVES, pressing: [], pushedAt: undefined }
}

/** Once she has answered, only nudges still count as pressing. */
export const answered = (attention: Attention): Attention => ({
  ...attention,
  pressing: attention.pressing.filter((entry) => entry.nudge),
})
