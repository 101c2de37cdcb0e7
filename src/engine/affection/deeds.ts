/** What the user's deeds do to the two lines, whether read in a message or reported by a game. */
import { clamp, round } from '../../base/math.js'
import { SECOND } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import type { Signal, Signals } from '../../text/signals.js'
import { isCrisis } from '../care/state.js'
import type { Scene } from '../scene.js'
import { keywordsOf, triggered, withMoment, withTriggers } from './moments.js'
import { type Affection, arrived, type Current, type Deed, earnedRise, moved, upToDate, WORTH } from './state.js'

/** What is left of a gain at each repeat in a day, unless the deed says otherwise. */
const AGAIN = 0.6
/** Between acquaintances with no grudge, turning up on another day adds to `base`, however few the words. */
const VISIT = { adds: 0.5, fromBase: 20, belowGrudge: 0.1 }
/** How far chat can take each line in a day; a rise is less, the higher the line already stands. */
const DAILY = { dynamics: 10, base: 2, baseFall: 4 }
/** Chat only nears these, ever more slowly, which leaves the ends of the scales to great events. */
const TOWARDS = { up: { base: 92, dynamics: 38 }, down: { base: -60, dynamics: -46 } }
/** Each recent slight adds this much of itself to the next. */
const SLIGHTS = { adds: 0.6, most: 5 }
/** The part of a grudge that a first apology mends, and what is left of that at each further one. */
const AMENDS = { mends: 0.55, again: 0.55 }
/** Above this grudge, kind words count for half: they are not an apology. */
const SORE = 8
/** Messages this close together are one turn. */
const SAME_TURN = 20 * SECOND
/** A rule cannot tell what matters, so only a message of some substance becomes a moment. */
const SUBSTANCE = 8
const EVENT_LENGTH = 40
const DEEPEST_GRUDGE = 40

/** The first that applies is the message's one deed. */
const READ_AS: readonly (readonly [Deed, ...Signal[]])[] = [
  ['hurt', 'insult'],
  ['milestone', 'milestone'],
  ['apology', 'apology'],
  ['slight', 'slight'],
  ['care', 'caring'],
  ['fond', 'affection'],
  ['praise', 'praise'],
  ['confide', 'low'],
  ['joy', 'happy', 'sharing'],
  ['thanks', 'thanks'],
  ['share', 'sharing'],
]
const EARN_NOTHING: readonly Signal[] = ['ack', 'nudge', 'fragment', 'probe', 'harmful', 'anchor', 'status', 'scold']

/** The share of a change that is left, as a line nears where chat can take it. */
const headroom = (value: number, towards: number): number => clamp(1 - value / towards, 0, 1.5)

function afterKindness(affection: Current, deed: Deed, share: number, now: number): Current {
  const { day, base, dynamics, grudge } = affection
  const times = day.times[deed] ?? 0
  const worth = WORTH[deed]
  const part = share * (worth.again ?? AGAIN) ** times * (grudge > SORE ? 0.5 : 1)
  const ground = headroom(base, TOWARDS.up.base)
  const warmest = day.dynamics + DAILY.dynamics * Math.min(1, headroom(day.dynamics, TOWARDS.up.dynamics))
  const warmthLeft = Math.min(earnedRise(affection, false, now).most, warmest - dynamics)
  const visits = deed !== 'event' && Object.keys(day.times).length === 0
  const visit = visits && base >= VISIT.fromBase && grudge < VISIT.belowGrudge ? VISIT.adds : 0
  const by = {
    base: Math.max(0, Math.min((worth.base * part + visit) * ground, day.base + DAILY.base * ground - base)),
    dynamics: Math.max(0, Math.min(worth.dynamics * part * headroom(dynamics, TOWARDS.up.dynamics), warmthLeft)),
  }
  return {
    ...moved(affection, by),
    grudge: round(Math.max(0, grudge - by.dynamics / 2), 3),
    day: { ...day, times: { ...day.times, [deed]: times + 1 } },
  }
}

function afterWrong(affection: Current, deed: Deed, share: number, what: string): Current {
  const { day, base, dynamics, slights } = affection
  const part = share * (deed === 'slight' ? 1 + SLIGHTS.adds * slights : 1)
  const groundLeft = Math.max(0, base - day.base + DAILY.baseFall)
  const by = {
    base: -Math.min(Math.abs(WORTH[deed].base) * part * headroom(base, TOWARDS.down.base), groundLeft),
    dynamics: -Math.abs(WORTH[deed].dynamics) * part * headroom(dynamics, TOWARDS.down.dynamics),
  }
  const fallen = moved(affection, by)
  if (deed === 'pester') return fallen
  return {
    ...withGrudge(fallen, Math.max(-by.dynamics, Math.abs(WORTH[deed].dynamics) * part), { deed, what }),
    slights: deed === 'slight' ? round(Math.min(SLIGHTS.most, slights + 1), 3) : slights,
  }
}

export const withGrudge = (affection: Current, by: number, grievance: { deed: Deed; what: string }): Current => ({
  ...affection,
  grudge: round(Math.min(DEEPEST_GRUDGE, affection.grudge + by), 3),
  grievance,
})

/** With nothing to mend, 对不起 is only manners, and is not counted among the apologies. */
function afterApology(affection: Current, now: number): Current {
  const { grudge, apologies, dynamics } = affection
  if (grudge < 1) return affection
  const part = AMENDS.mends * AMENDS.again ** apologies
  const rise = Math.min(grudge * part * headroom(dynamics, TOWARDS.up.dynamics * 2), grudge * AMENDS.mends)
  return {
    ...moved(affection, { base: 0, dynamics: Math.min(rise, earnedRise(affection, false, now).most) }),
    grudge: round(grudge * (1 - part), 3),
    grievance: apologies < 2 ? { deed: 'apology', what: '' } : affection.grievance,
    slights: round(affection.slights * (1 - part), 3),
    apologies: round(apologies + 1, 3),
    moments: affection.moments.map((each) => (each.impact < 0 ? { ...each, impact: each.impact * (1 - part) } : each)),
  }
}

/** `share` scales the deed; below 0 it turns an `event` into a bad one. */
function afterDeed(affection: Current, deed: Deed, share: number, what: string, now: number): Current {
  const after =
    deed === 'apology'
      ? afterApology(affection, now)
      : WORTH[deed].dynamics * share < 0
        ? afterWrong(affection, deed, Math.abs(share), what)
        : afterKindness(affection, deed, share, now)
  const base = round(after.base - affection.base, 3)
  return { ...after, latest: { deed, what, at: now, base, dynamics: round(after.dynamics - affection.dynamics, 3) } }
}

/** Keeps the words of a deed as a moment. Good news and confidences also get trigger words. */
function withMomentOf(affection: Current, deed: Deed, event: string, at: number): Current {
  const kw = ['joy', 'confide', 'milestone'].includes(deed) ? keywordsOf(event) : []
  const moment = { event, impact: WORTH[deed].lingers ?? 0, kw, at, told: true }
  const moments = withMoment(affection.moments, moment)
  // The words rest at first, or the talk that made the moment would bring it straight back.
  const words = moments.includes(moment)
    ? kw.map((word) => ({ word, event, impact: moment.impact, at, restsFrom: at }))
    : []
  return { ...affection, moments, triggers: withTriggers(affection.triggers, words) }
}

function deedOf(signals: readonly Signal[], pushed: boolean): Deed | undefined {
  const read = READ_AS.find(([, ...needs]) => needs.every((signal) => signals.includes(signal)))
  if (read) return read[0]
  if (pushed) return 'pester'
  return signals.some((signal) => EARN_NOTHING.includes(signal)) ? undefined : 'company'
}

/** The user is here, after `gap` away, and may have touched on an old moment. */
export function hearAffection(
  affection: Affection,
  { signals, text }: Signals,
  { gap, inCare }: { gap: number; inCare: boolean },
  scene: Scene,
): Affection {
  const here = arrived(affection, scene, gap)
  const guard = inCare || isCrisis(signals) ? 'care' : signals.includes('forgery') ? 'forged' : undefined
  return { ...here, guard, ...(!guard && triggered(here.triggers, text, scene.at)) }
}

interface Treatment extends Signals {
  /** When it was said. A moment is dated so, and is forgotten with the line of that time. */
  readonly at: number
  readonly pushed: boolean
  readonly minor: boolean
}

/** Counts the one deed of a message, or of a burst. */
export function afterTreatment(affection: Affection, treatment: Treatment, scene: Scene): Affection {
  const before = upToDate(affection, scene)
  const { guard, latest } = before
  const read = deedOf(treatment.signals, treatment.pushed)
  // In care no wrong counts, and beside a forged score no kindness does.
  const deed = read && guard === (WORTH[read].dynamics < 0 ? 'care' : 'forged') ? undefined : read
  const plain = deed === undefined || deed === 'company'
  if (plain && latest && latest.deed !== 'company' && Math.abs(scene.at - latest.at) < SAME_TURN) return before
  if (!deed) return { ...before, latest: undefined }
  const what = WORTH[deed].lingers && !guard ? quote(treatment.text, EVENT_LENGTH) : ''
  const after = afterDeed(before, deed, 1, what, scene.at)
  const isFirstToday = before.day.times[deed] === undefined
  const memorable =
    deed === 'hurt' ||
    deed === 'milestone' ||
    (isFirstToday && treatment.length >= SUBSTANCE && !(treatment.minor && deed === 'fond'))
  return what && memorable ? withMomentOf(after, deed, what, treatment.at) : after
}

/** A player's feedback in a game, from -1 (dreadful) to 1 (wonderful). */
export const afterFeedback = (affection: Affection, what: string, valence: number, scene: Scene): Affection =>
  afterDeed({ ...arrived(affection, scene), guard: undefined }, 'event', valence, what, scene.at)

/** Drops every quotation of what was said at those times. How she feels stays. */
export function dropQuotes(affection: Affection, goes: (at: number) => boolean): Affection {
  const { moments, triggers, latest, grievance } = affection
  return {
    ...affection,
    moments: moments.filter(({ at }) => !goes(at)),
    triggers: triggers.filter(({ at }) => !goes(at)),
    // These three are short-lived, and do not say when their words were spoken.
    latest: latest && { ...latest, what: '' },
    grievance: grievance && { ...grievance, what: '' },
    stirred: undefined,
  }
}
