/**
 * For a caller that keeps the score itself, as a model does over MCP. It gives absolute values, which are held to the
 * limits on a step and a day, and reads the bond back in one line.
 */
import { clamp, round } from '../../base/math.js'
import { flag, type Infer, list, number, object, optional, text } from '../../base/shape.js'
import { clockText, DAY, elapsed, HOUR, localTime, MINUTE } from '../../base/time.js'
import { fold } from '../../text/fold.js'
import { quote } from '../../text/quote.js'
import { careCue } from '../care/turn.js'
import { withSample } from '../emotion/chart.js'
import { herWords, later, type Scene, userWords } from '../scene.js'
import type { State } from '../state.js'
import { expand, joined } from '../turn/frame.js'
import { withGrudge } from './deeds.js'
import { lingering, MOST_TRIGGERS, type Moment, withMoment, withTriggers } from './moments.js'
import { BASE_LIMIT, DYNAMICS_LIMIT, type Lines } from './relationship.js'
import { type Affection, arrived, earnedRise, moved, startAffection } from './state.js'
import { affectionAt } from './view.js'
import { momentWords, moodWords, stageWords } from './words.js'

const BASE_STEP = 10
/** Wider than chat's, since a story told in one sitting may cover months. */
const DAILY = { base: 20, dynamics: 50 }
/** A rise no greater than this does not use up the allowance of one extreme event. */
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

type Limit = readonly [value: number, why: string]

function withGivenMoment(
  affection: Affection,
  given: AffectionUpdate['moment'],
  extra: readonly string[],
  now: number,
): Affection {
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
  const here = arrived(affection, scene)
  const { day } = here
  const from = { ...here, dynamics: Math.max(here.dynamics, gap < REKINDLES ? affection.dynamics : here.dynamics) }
  const earned = earnedRise(from, extreme, now)
  const isExtreme = earned.most > earnedRise(from, false, now).most

  const say = userWords(scene).affection.score
  const held: string[] = []
  const granted = (line: keyof Lines, floor: Limit, ceilings: readonly Limit[]): number => {
    const asked = wanted[line]
    const [limit = asked, why = ''] =
      asked < floor[0] ? floor : (ceilings.filter(([most]) => most < asked).sort(([a], [b]) => a - b)[0] ?? [])
    if (round(limit, 1) !== round(asked, 1)) held.push(say.held(line, round(limit, 1), asked, why))
    return limit
  }
  const step = say.step(BASE_STEP)
  const lowest: Limit = here.base - BASE_STEP > -BASE_LIMIT ? [here.base - BASE_STEP, step] : [-BASE_LIMIT, say.lowest]
  const base = granted('base', lowest, [
    [BASE_LIMIT, say.highest],
    [here.base + BASE_STEP, step],
    [Math.max(here.base, day.base + DAILY.base), say.day(DAILY.base)],
  ])
  const ceilings: Limit[] = [
    [DYNAMICS_LIMIT, say.highest],
    [from.dynamics + earned.most, say.rise(earned.most, say.ceilings[earned.ceiling], earned.spentDays)],
    [Math.max(here.dynamics, (isExtreme ? here.dynamics : day.dynamics) + DAILY.dynamics), say.day(DAILY.dynamics)],
  ]
  const dynamics = granted('dynamics', [-DYNAMICS_LIMIT, say.lowest], ceilings)

  const by = { base: round(base - here.base, 3), dynamics: round(dynamics - here.dynamics, 3) }
  const what = quote(reason, EVENT_LENGTH)
  const stepped = moved(here, by)
  const felt =
    by.dynamics < 0
      ? withGrudge(stepped, -by.dynamics, { deed: 'event', what })
      : { ...stepped, grudge: round(Math.max(0, here.grudge - by.dynamics), 3) }
  const marked: Affection = {
    ...felt,
    guard: undefined,
    latest: { deed: 'event', what, at: now, ...by },
    extremeAt: isExtreme && by.dynamics > ORDINARY_RISE ? now : here.extremeAt,
  }
  const given = new Set([...(wanted.moment?.kw ?? []), ...triggers]).size
  if (given > MOST_TRIGGERS) held.push(say.triggers(MOST_TRIGGERS))
  return { affection: withGivenMoment(marked, wanted.moment, triggers, now), held }
}

interface ScoreUpdate extends AffectionUpdate {
  /** The caller's own sum of the lines, which is only checked. */
  readonly display?: number
  /** When it happened, if not now. */
  readonly at?: number
}

/** `2025-12-25 15:00`, on the user's clock. */
export function timeText(at: number, { userZone }: Scene): string {
  const { date, minute } = localTime(at, userZone)
  return `${date} ${clockText(minute)}`
}

/** Only a bond that nothing has happened in yet can be given other lines to start from. */
export const startScore = (state: State, lines: Partial<Lines>, scene: Scene): State =>
  state.affection.at === undefined ? { ...state, affection: startAffection(scene, lines) } : state

/** `setAffection` on the whole state, at the time that the caller names. */
export function keepScore(state: State, update: ScoreUpdate, now: Scene): { state: State; held: string[] } {
  const { display, at: wanted = now.at, ...lines } = update
  // Free choice of the date would open a day's allowance at will, or invent an absence.
  const at = Math.min(now.at, Math.max(wanted, state.affection.at ?? wanted))
  const scene = later(now, at)
  const { affection: set, held } = setAffection(state.affection, lines, scene)
  // The values are the caller's as of now, also when it has the year wrong.
  const affection = at < now.at ? { ...set, givenAt: now.at } : set
  const say = userWords(now).affection.score
  if (Math.abs(at - wanted) >= MINUTE) held.push(say.time(timeText(at, now), wanted < at))
  if (display !== undefined && round(display, 1) !== round(lines.base + lines.dynamics, 1))
    held.push(say.display(display))
  return { state: withSample({ ...state, affection }, scene), held }
}

/** What the user's time away does to her tone. */
export function absenceOf({ affection }: State, scene: Scene): { kind: string; amount: number; hours: number } {
  const { passing } = affectionAt(affection, scene)
  const { kind = 'none', amount = 0 } = passing.find(({ kind }) => kind === 'missing' || kind === 'shyness') ?? {}
  return { kind, amount, hours: round(elapsed(affection.at ?? scene.at, scene.at) / HOUR, 1) }
}

/** The moments that linger, weightiest first, and the words that bring one back. */
export function momentsOf({ affection }: State, scene: Scene): { moments: object[]; triggers: string[] } {
  return {
    moments: lingering(affection.moments, scene.at).map(({ event, impact, weight, kw, at }) => ({
      event,
      impact,
      weight,
      kw,
      time: timeText(at, scene),
    })),
    triggers: affection.triggers.map(({ word }) => word),
  }
}

/** The bond in one line, with no numbers, for a model that plays the character from its own card and gets no cue. */
export function bondSummary(state: State, scene: Scene): string {
  const { affection, punctuation } = herWords(scene)
  const care = careCue(state, { signals: [], work: false }, scene)
  const mood = care.join(punctuation.stop) || moodWords(state, scene)
  // The weightiest moment has a place unless her mood already quotes one.
  const [moment] = mood.includes('“') ? [] : momentWords(state, scene)
  const parts = [
    affection.injection.stage(scene.them, quote(expand(stageWords(state, scene).words, scene), 200)),
    state.care.minor && affection.injection.minor(scene.them),
    mood && affection.injection.mood(mood),
    moment && affection.injection.moment(moment),
  ]
  return joined(parts, punctuation.stop)
}
