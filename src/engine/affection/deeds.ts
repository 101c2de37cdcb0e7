/** What the user's deeds do to the two lines, whether read in a message or reported by a game. */
import { clamp, round } from '../../base/math.js'
import { number, text } from '../../base/shape.js'
import { elapsed, SECOND } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import type { Reading, Signal, Signals } from '../../text/signals.js'
import type { Scene } from '../scene.js'
import { met } from './absence.js'
import { keywordsOf, stir, withMoment, withTriggers } from './moments.js'
import { type Affection, amended, type Deed, earnedRise, moved, type Today, upToDate, WORTH } from './state.js'

const AGAIN = 0.6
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

const room = (value: number, towards: number): number => clamp(1 - value / towards, 0, 1.5)

function gained(affection: Today, deed: Deed, share: number, now: number): Today {
  const { day, base, dynamics, grudge } = affection
  const times = day.times[deed] ?? 0
  const worth = WORTH[deed]
  const part = share * (worth.again ?? AGAIN) ** times * (grudge > SORE ? 0.5 : 1)
  const ground = room(base, TOWARDS.up.base)
  const warmest = day.dynamics + DAILY.dynamics * Math.min(1, room(day.dynamics, TOWARDS.up.dynamics))
  const warmthLeft = Math.min(earnedRise(affection, false, now).most, warmest - dynamics)
  const by = {
    base: Math.max(0, Math.min(worth.base * part * ground, day.base + DAILY.base * ground - base)),
    dynamics: Math.max(0, Math.min(worth.dynamics * part * room(dynamics, TOWARDS.up.dynamics), warmthLeft)),
  }
  return {
    ...moved(affection, by),
    grudge: round(Math.max(0, grudge - by.dynamics / 2), 3),
    day: { ...day, times: { ...day.times, [deed]: times + 1 } },
  }
}

function lost(affection: Today, deed: Deed, share: number, what: string): Today {
  const { day, base, dynamics, slights } = affection
  const part = share * (deed === 'slight' ? 1 + SLIGHTS.adds * slights : 1)
  const groundLeft = Math.max(0, base - day.base + DAILY.baseFall)
  const by = {
    base: -Math.min(Math.abs(WORTH[deed].base) * part * room(base, TOWARDS.down.base), groundLeft),
    dynamics: -Math.abs(WORTH[deed].dynamics) * part * room(dynamics, TOWARDS.down.dynamics),
  }
  const fallen = moved(affection, by)
  if (deed === 'pester') return fallen
  return {
    ...withGrudge(fallen, Math.max(-by.dynamics, Math.abs(WORTH[deed].dynamics) * part), { deed, what }),
    slights: deed === 'slight' ? round(Math.min(SLIGHTS.most, slights + 1), 3) : slights,
  }
}

const DEEPEST_GRUDGE = 40

export const withGrudge = (affection: Today, by: number, grievance: { deed: Deed; what: string }): Today => ({
  ...affection,
  grudge: round(Math.min(DEEPEST_GRUDGE, affection.grudge + by), 3),
  grievance,
})

/** With nothing to mend, 对不起 is only manners, and is not counted among the apologies. */
function mended(affection: Today, now: number): Today {
  const { grudge, apologies, dynamics } = affection
  if (grudge < 1) return affection
  const part = AMENDS.mends * AMENDS.again ** apologies
  const rise = Math.min(grudge * part * room(dynamics, TOWARDS.up.dynamics * 2), grudge * AMENDS.mends)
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
function done(affection: Today, deed: Deed, share: number, what: string, now: number): Today {
  const after =
    deed === 'apology'
      ? mended(affection, now)
      : WORTH[deed].dynamics * share < 0
        ? lost(affection, deed, Math.abs(share), what)
        : gained(affection, deed, share, now)
  const base = round(after.base - affection.base, 3)
  return { ...after, latest: { deed, what, at: now, base, dynamics: round(after.dynamics - affection.dynamics, 3) } }
}

function kept(affection: Today, event: string, impact: number, hasWords: boolean, now: number): Today {
  if (!event || impact === 0) return affection
  const moment = { event, impact: round(impact), kw: [], at: now, told: affection.latest?.deed !== 'event' }
  const moments = withMoment(affection.moments, moment)
  if (!hasWords || !moments.includes(moment)) return { ...affection, moments }
  const kw = keywordsOf(event)
  // The words rest at first, or the talk that made the moment would bring it straight back.
  const words = kw.map((word) => ({ word, event, impact: moment.impact, at: now, restsFrom: now }))
  return {
    ...affection,
    moments: moments.map((each) => (each === moment ? { ...moment, kw } : each)),
    triggers: withTriggers(affection.triggers, words),
  }
}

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

function deedOf(signals: readonly Signal[], pushed: boolean): Deed | undefined {
  const read = READ_AS.find(([, ...needs]) => needs.every((signal) => signals.includes(signal)))
  if (read) return read[0]
  if (pushed) return 'pester'
  return signals.some((signal) => EARN_NOTHING.includes(signal)) ? undefined : 'company'
}

function isBarred(deed: Deed, guard: Affection['guard']): boolean {
  return guard !== undefined && WORTH[deed].dynamics < 0 !== (guard === 'forged')
}

export interface Hearing {
  /** The message opens a conversation, `gap` milliseconds after the one before. */
  readonly opens: boolean
  readonly gap: number
  readonly inCare: boolean
}

function guardOf(signals: readonly Signal[], inCare: boolean): Affection['guard'] {
  if (inCare || signals.includes('distress') || signals.includes('doubtful')) return 'care'
  return signals.includes('forgery') ? 'forged' : undefined
}

/** They are there, and may have touched on an old moment. */
export function hearAffection(affection: Affection, reading: Reading, hearing: Hearing, scene: Scene): Affection {
  const here = met(upToDate(affection, scene), hearing.opens ? hearing.gap : 0, scene.at)
  const guard = guardOf(reading.signals, hearing.inCare)
  return amended(here, { guard, ...(!guard && stir(here.triggers, reading.text, scene.at)) })
}

export interface Treatment extends Signals {
  /** When it was said. A moment is dated so, and is forgotten with the line of that time. */
  readonly at: number
  readonly pushed: boolean
  readonly minor: boolean
}

/** The one deed of a message, or of a burst. */
export function treated(affection: Affection, treatment: Treatment, scene: Scene): Affection {
  const { signals, at } = treatment
  const before = upToDate(affection, scene)
  const { guard, latest } = before
  const read = deedOf(signals, treatment.pushed)
  const deed = read && !isBarred(read, guard) ? read : undefined
  const plain = deed === undefined || deed === 'company'
  if (plain && latest && latest.deed !== 'company' && Math.abs(scene.at - latest.at) < SAME_TURN) return before
  if (!deed) return latest ? amended(before, { latest: undefined }) : before
  const { lingers = 0 } = WORTH[deed]
  const what = lingers === 0 || guard ? '' : quote(treatment.text, EVENT_LENGTH)
  const after = done(before, deed, 1, what, scene.at)
  const isFirstToday = before.day.times[deed] === undefined
  const memorable =
    deed === 'hurt' ||
    deed === 'milestone' ||
    (isFirstToday && treatment.length >= SUBSTANCE && !(treatment.minor && deed === 'fond'))
  return memorable ? kept(after, what, lingers, ['joy', 'confide', 'milestone'].includes(deed), at) : after
}

/** Drops every quotation of what was said at those times. How she feels stays. */
export function unquoted(affection: Affection, goes: (at: number) => boolean): Affection {
  const { moments, triggers, latest, grievance } = affection
  return amended(affection, {
    moments: moments.filter(({ at }) => !goes(at)),
    triggers: triggers.filter(({ at }) => !goes(at)),
    // These three are short-lived, and do not say when their words were spoken.
    latest: latest && { ...latest, what: '' },
    grievance: grievance && { ...grievance, what: '' },
    stirred: undefined,
  })
}

/** An event this strong becomes a moment. */
const MEMORABLE_VALENCE = 0.5

/** Something that happened in a game, from -1 (dreadful) to 1 (wonderful). */
export function feelEvent(affection: Affection, event: string, valence: number, scene: Scene): Affection {
  const what = quote(text(2000, 1).parse(event, 'event'), EVENT_LENGTH)
  const share = number(-1, 1).parse(valence, 'valence')
  if (share === 0) return affection
  const here = met(upToDate(affection, scene), elapsed(affection.at ?? scene.at, scene.at), scene.at)
  const after = done(amended(here, { guard: undefined }), 'event', share, what, scene.at)
  const impact = Math.abs(share) < MEMORABLE_VALENCE ? 0 : share * (WORTH.event.lingers ?? 0)
  return kept(after, what, impact, true, scene.at)
}
