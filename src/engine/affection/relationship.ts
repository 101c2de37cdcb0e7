/** What kind of bond a persona has with the user, and the stages that it goes through. */
import { about, number, object, oneOf, optional, orElse, text } from '../../base/shape.js'
import { DAY } from '../../base/time.js'

export const BASE_LIMIT = 100
export const DYNAMICS_LIMIT = 50

const KINDS = ['love', 'mentor', 'family', 'friend', 'rival'] as const
export const STAGES = ['estranged', 'stranger', 'acquaintance', 'friend', 'close', 'devoted'] as const
export type Stage = (typeof STAGES)[number]

const stageWords = (when: string) => about(`The bond in a few words, at a display ${when}`, optional(text(60, 1)))

export const relationshipShape = object({
  kind: about('Only love allows romance', orElse(oneOf(KINDS), 'friend')),
  role: about('Who the character is to the user; the model always sees it', optional(text(60, 1))),
  base: about(
    'The slow ground at the start. With dynamics: 0 is a stranger, 60 a friend, 78 flirting, 105 a lover',
    orElse(number(-BASE_LIMIT, BASE_LIMIT), 0),
  ),
  dynamics: about(
    'The fast temperature at the start; it cools towards 0',
    orElse(number(-DYNAMICS_LIMIT, DYNAMICS_LIMIT), 0),
  ),
  stages: about(
    "The character's own words for any of the stages",
    orElse(
      object({
        estranged: stageWords('below -15'),
        stranger: stageWords('around 0'),
        acquaintance: stageWords('from 20'),
        friend: stageWords('from 45'),
        close: stageWords('from 75'),
        devoted: stageWords('from 100'),
      }),
      {},
    ),
  ),
})

/** The display at which each stage begins. */
const BEGINS: Record<Stage, number> = {
  estranged: Number.NEGATIVE_INFINITY,
  stranger: -15,
  acquaintance: 20,
  friend: 45,
  close: 75,
  devoted: 100,
}

/**
 * How far past a boundary a change of stage must go: `near` for a fall on a falling trend, and for a rise on one or
 * soon after a fall; `far` for a fall by mere cooling. The stage is in the cached part of the prompt, so each change
 * is paid for.
 */
const MARGIN = { near: 12, far: 25 }
const FALLING_TREND = -4
const WARY_FOR = 45 * DAY
/** Cold counts for so little that a quarrel alone cannot cross the near margin. */
const COLD_WEIGHT = 0.2

export interface Lines {
  readonly base: number
  readonly dynamics: number
}

interface Standing extends Lines {
  /** What recent deeds have added up to. */
  readonly trend: number
  /** The stage so far, if there is one, and when it last fell. */
  readonly stage?: Stage
  readonly fellAt?: number
}

export function stageOf({ base, dynamics, trend, stage: held, fellAt }: Standing, now: number): Stage {
  const score = base + (dynamics < 0 ? dynamics * COLD_WEIGHT : dynamics)
  const falling = trend <= FALLING_TREND
  const wary = falling || (fellAt !== undefined && Math.abs(now - fellAt) < WARY_FOR)
  const rank = held === undefined ? -1 : STAGES.indexOf(held)
  const reaches = (stage: Stage, index: number): boolean => {
    const begins = BEGINS[stage]
    if (index <= rank) return score >= begins - (falling ? MARGIN.near : MARGIN.far)
    // Warmth with no ground under it is a crush, which goes no further than acquaintance.
    const grounded = begins <= BEGINS.acquaintance || base >= (begins - BEGINS.acquaintance) / 2
    return grounded && score >= begins + (wary ? MARGIN.near : 0)
  }
  return STAGES.findLast(reaches) ?? 'estranged'
}
