/** The few moments that stay with her, and the words that bring one back. */

import { clamp, round } from '../../base/math.js'
import { memoOn } from '../../base/memo.js'
import { flag, type Infer, list, number, object, optional, orElse, verbatim } from '../../base/shape.js'
import { DAY, elapsed, HOUR } from '../../base/time.js'
import { instantShape } from '../../base/time-shapes.js'
import { anyLanguage } from '../../language/patterns.js'
import { fold } from '../../text/fold.js'

const MOST_MOMENTS = 5
export const MOST_TRIGGERS = 10
/** What is left after a day. */
const KEEPS = { good: 0.93, bad: 0.85 }
/** A moment that weighs less than this is let go. */
const FAINT = 1
/** A trigger word rests after it has worked, and a grievance's word stops stinging in the end. */
const TRIGGER = { rests: 20 * HOUR, stingsFor: 30 * DAY, least: 2, most: 5, share: 0.25 }

const momentShape = object({
  event: verbatim,
  impact: number(),
  kw: orElse(list(verbatim), []),
  at: instantShape,
  /** The event is something that the user said, not a caller's account of it. */
  told: optional(flag),
})
export const momentsShape = list(momentShape, MOST_MOMENTS)

/** A trigger carries its moment's event, which it may outlive. */
export const triggersShape = list(
  object({ word: verbatim, event: verbatim, impact: number(), at: number(), restsFrom: optional(number()) }),
  MOST_TRIGGERS,
)

export type Moment = Infer<typeof momentShape>
type Triggers = Infer<typeof triggersShape>

const weightOf = ({ impact, at }: Pick<Moment, 'impact' | 'at'>, now: number): number =>
  impact * (impact > 0 ? KEEPS.good : KEEPS.bad) ** (elapsed(at, now) / DAY)

/** Weightiest first, each with what is left of its impact. */
export const lingering = (moments: readonly Moment[], now: number): (Moment & { readonly weight: number })[] =>
  moments
    .map((moment) => ({ weight: round(weightOf(moment, now)), ...moment }))
    .filter(({ weight }) => Math.abs(weight) >= FAINT)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))

/** The same event again is one moment, at the greater of its weights. */
export function withMoment(moments: readonly Moment[], moment: Moment): readonly Moment[] {
  const size = (each: Moment): number => Math.abs(weightOf(each, moment.at))
  return [moment, ...moments]
    .filter((each) => size(each) >= FAINT)
    .sort((a, b) => size(b) - size(a))
    .filter((each, index, all) => all.findIndex(({ event }) => event === each.event) === index)
    .slice(0, MOST_MOMENTS)
}

/** With too many, the words of the lightest moments go, and of those the oldest. */
export function withTriggers(triggers: Triggers, added: Triggers): Triggers {
  if (added.length === 0) return triggers
  const now = Math.max(...added.map(({ at }) => at))
  const size = (each: Triggers[number]): number => Math.abs(weightOf(each, now))
  return [...added, ...triggers]
    .filter((each, index, all) => all.findIndex(({ word }) => fold(word) === fold(each.word)) === index)
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST_TRIGGERS)
}

const foldedWords = memoOn((triggers: Triggers) => triggers.map(({ word }) => fold(word)))

/** The moment that a word in the message brings back, if any. Its words then rest. */
export function triggered(
  triggers: Triggers,
  folded: string,
  now: number,
): { triggers: Triggers; stirred: { event: string; amount: number; at: number } } | undefined {
  const words = foldedWords(triggers)
  const found = triggers.find(
    ({ impact, at, restsFrom }, index) =>
      folded.includes(words[index] ?? '') &&
      (restsFrom === undefined || Math.abs(now - restsFrom) >= TRIGGER.rests) &&
      (impact >= 0 || elapsed(at, now) < TRIGGER.stingsFor),
  )
  if (!found) return undefined
  const size = round(clamp(Math.abs(found.impact) * TRIGGER.share, TRIGGER.least, TRIGGER.most))
  return {
    triggers: triggers.map((each) => (each.event === found.event ? { ...each, restsFrom: now } : each)),
    stirred: { event: found.event, amount: found.impact < 0 ? -size : size, at: now },
  }
}

const KEYWORD = anyLanguage(({ affection }) => affection.keyword)
const COMMONPLACE = anyLanguage(({ affection }) => affection.commonplace)
const KEYWORDS = 2
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })

/** The most particular words of a text: the longest, and of equals the later. */
export function keywordsOf(text: string): string[] {
  const words = Array.from(segmenter.segment(fold(text)), ({ segment }) => segment)
  const particular = words.filter((word) => KEYWORD.test(word) && !COMMONPLACE.test(word))
  return [...new Set(particular.reverse())].sort((a, b) => b.length - a.length).slice(0, KEYWORDS)
}
