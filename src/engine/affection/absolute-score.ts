/** A model that keeps the score itself gives absolute values; they are held to the limits on a step and a day. */
import { clamp, round } from '../../base/math.js'
import { flag, type Infer, list, number, object, optional, text } from '../../base/shape.js'
import { DAY, elapsed } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import { fold } from '../../text/script.js'
import type { Scene } from '../scene.js'
import { met } from './absence.js'
import { withGrudge } from './deeds.js'
import { MOST_TRIGGERS, type Moment, withMoment, withTriggers } from './moments.js'
import { BASE_LIMIT, DYNAMICS_LIMIT } from './relationship.js'
import { type Affection, amended, earnedRise, moved, type Today, upToDate } from './state.js'

const BASE_STEP = 10
/** Wider than chat's, since a story told in one sitting may cover months. */
const DAILY = { base: 20, dynamics: 50 }
/** An extreme event with a rise no greater than this is not spent. */
const ORDINARY_RISE = 10
/** The caller counts from the value it last gave, so warmth that has cooled for less than this is not earned anew. */
const REKINDLES = 8 * DAY
const EVENT_LENGTH = 60

const words = optional(list(text(30, 1), 100))
const updateShape = object({
  base: number(),
  dynamics: number(),
  reason: optional(text()),
  extreme: optional(flag),
  /** `impact` is in points of dynamics; `kw` become trigger words. */
  moment: optional(object({ event: text(2000, 1), impact: number(), kw: words })),
  triggers: words,
})

export type AffectionUpdate = Infer<typeof updateShape>

type Bound = { readonly side: 'floor' | 'ceiling'; readonly limit: number; readonly why: string }

/** The tightest of the bounds that `wanted` breaks. */
function brokenBy(wanted: number, bounds: readonly Bound[]): Bound | undefined {
  const floors = bounds.filter(({ side, limit }) => side === 'floor' && wanted < limit)
  const ceilings = bounds.filter(({ side, limit }) => side === 'ceiling' && wanted > limit)
  return floors.sort((a, b) => b.limit - a.limit)[0] ?? ceilings.sort((a, b) => a.limit - b.limit)[0]
}

function remembered(affection: Today, given: AffectionUpdate['moment'], extra: readonly string[], now: number): Today {
  const moment: Moment | undefined = given && {
    event: quote(given.event, EVENT_LENGTH),
    impact: round(clamp(given.impact, -DYNAMICS_LIMIT, DYNAMICS_LIMIT)),
    kw: (given.kw ?? []).slice(0, MOST_TRIGGERS),
    at: now,
  }
  const moments = moment ? withMoment(affection.moments, moment) : affection.moments
  const isNew = (word: string): boolean => !affection.triggers.some((known) => fold(known.word) === fold(word))
  const added = [...(moment?.kw ?? []), ...extra.filter(isNew)]
    .filter((word) => fold(word).trim() !== '')
    .map((word) => {
      const mentions = ({ event, kw }: Moment): boolean => fold([event, ...kw].join(' ')).includes(fold(word))
      const source = (moment && mentions(moment) ? moment : moments.find(mentions)) ?? moment
      return { word, event: source?.event ?? quote(word), impact: source?.impact ?? ORDINARY_RISE, at: now }
    })
  return { ...affection, moments, triggers: withTriggers(affection.triggers, added) }
}

/** `held` says, in words for the caller, what was not granted. */
export function setAffection(
  affection: Affection,
  update: AffectionUpdate,
  scene: Scene,
): { affection: Affection; held: string[] } {
  const { reason = '', extreme = false, triggers = [], ...wanted } = updateShape.parse(update)
  const now = scene.at
  const gap = elapsed(affection.at ?? now, now)
  const here = met(upToDate(affection, scene), gap, now)
  const { day } = here
  const from = { ...here, dynamics: Math.max(here.dynamics, gap < REKINDLES ? affection.dynamics : here.dynamics) }
  const earned = earnedRise(from, extreme, now)
  const isExtreme = earned.most > earnedRise(from, false, now).most

  const say = WORDS[scene.userLanguage].edits.score
  const held: string[] = []
  const granted = (line: 'base' | 'dynamics', bounds: readonly Bound[]): number => {
    const { limit = wanted[line], why = '' } = brokenBy(wanted[line], bounds) ?? {}
    if (round(limit, 1) !== round(wanted[line], 1)) held.push(say.held(line, round(limit, 1), wanted[line], why))
    return limit
  }
  const base = granted('base', [
    { side: 'floor', limit: -BASE_LIMIT, why: say.lowest },
    { side: 'floor', limit: here.base - BASE_STEP, why: say.step(BASE_STEP) },
    { side: 'ceiling', limit: BASE_LIMIT, why: say.highest },
    { side: 'ceiling', limit: here.base + BASE_STEP, why: say.step(BASE_STEP) },
    { side: 'ceiling', limit: Math.max(here.base, day.base + DAILY.base), why: say.day(DAILY.base) },
  ])
  const dayLeft = Math.max(here.dynamics, (isExtreme ? here.dynamics : day.dynamics) + DAILY.dynamics)
  const unearned = say.rise(earned.most, say.ceilings[earned.ceiling], earned.spentDays)
  const dynamics = granted('dynamics', [
    { side: 'floor', limit: -DYNAMICS_LIMIT, why: say.lowest },
    { side: 'ceiling', limit: DYNAMICS_LIMIT, why: say.highest },
    { side: 'ceiling', limit: from.dynamics + earned.most, why: unearned },
    { side: 'ceiling', limit: dayLeft, why: say.day(DAILY.dynamics) },
  ])

  const by = { base: round(base - here.base, 3), dynamics: round(dynamics - here.dynamics, 3) }
  const what = quote(reason, EVENT_LENGTH)
  const stepped = moved(here, by)
  const felt =
    by.dynamics < 0
      ? withGrudge(stepped, -by.dynamics, { deed: 'event', what })
      : { ...stepped, grudge: round(Math.max(0, here.grudge - by.dynamics), 3) }
  const marked = amended(felt, {
    guard: undefined,
    latest: { deed: 'event', what, at: now, ...by },
    extremeAt: isExtreme && by.dynamics > ORDINARY_RISE ? now : here.extremeAt,
  })
  const given = new Set([...(wanted.moment?.kw ?? []), ...triggers]).size
  if (given > MOST_TRIGGERS) held.push(say.triggers(MOST_TRIGGERS))
  return { affection: remembered(marked, wanted.moment, triggers, now), held }
}
