/** Running stories. One of the persona's starts every few weeks; those that a model wrote are stored. */
import { memoOn } from '../../base/memo.js'
import { dice, hash } from '../../base/random.js'
import { addDays, dateOfDay, dayNumber, daysBetween } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { calendarDay } from './calendar.js'
import { dayAround, type LivedDay } from './clock.js'
import { placeOn } from './place.js'
import { asTold, type Days, KEPT, type WrittenBeat, type WrittenThread } from './state.js'

/** Days between the starts of two stories, and between two beats of one. */
const STRIDE = 18
const GAP = [2, 5] as const
/** The most beats that she is offered at once. */
export const BEATS_AT_ONCE = 3
/** How many stories back she still has in mind. */
const IN_MIND = 5
/** The most days that a beat waits for its kind of day, and for her to be in its place. */
const LONGEST_WAIT = { kind: 14, place: 45 }
/** A story that the user asks after has at most this many days between its beats. */
const HURRIED_GAP = 2

/** The days that a story waits for advice on an open choice. */
export const ADVICE_WAIT = 4

export interface Beat extends WrittenBeat {
  readonly key: number
}

/** The keys of what she has told the user. */
export type Heard = Pick<ReadonlySet<number>, 'has'>

/** A story as far as it has got. */
export interface Thread {
  /** All of it, the beats still to come included. */
  readonly story: WrittenThread
  /** The beats that have happened, the latest of them last. */
  readonly beats: readonly Beat[]
  readonly latest: Beat
  readonly running: boolean
}

/** The beats after the last that the user has heard. */
export const unheardOf = ({ beats }: Thread, heard: Heard): readonly Beat[] =>
  beats.slice(beats.findLastIndex(({ key }) => heard.has(key)) + 1)

export const isTorn = ({ latest, running }: Thread): boolean => running && latest.choice === true

function firstFitting(from: string, { place }: WrittenBeat, { days }: WrittenThread, scene: Scene): string | undefined {
  for (let waited = 0; waited < LONGEST_WAIT.place; waited++) {
    const date = addDays(from, waited)
    const kindFits = !days || waited >= LONGEST_WAIT.kind || days.includes(calendarDay(date, scene.persona).kind)
    if (kindFits && placeOn(date, scene) === place) return date
  }
  return undefined
}

/** Gives each beat after the first `kept` the first date that fits from the `wanted` one. With none, the story stops. */
function dated(
  story: WrittenThread,
  kept: number,
  scene: Scene,
  wanted: (beat: WrittenBeat, before: WrittenBeat | undefined) => string,
): WrittenThread {
  const beats = story.beats.slice(0, kept)
  for (const beat of story.beats.slice(kept)) {
    const date = firstFitting(wanted(beat, beats.at(-1)), beat, story, scene)
    if (!date) break
    beats.push({ ...beat, date })
  }
  return { ...story, beats }
}

export const laterOf = (a: string, b: string): string => (a > b ? a : b)

/** Its coming beats wait until `soonest`, for each other, and for her to be where they happen. */
export function postponed(story: WrittenThread, soonest: string, scene: Scene): WrittenThread {
  const kept = story.beats.filter(({ date }) => date < nextEvening(scene)).length
  return dated(story, kept, scene, ({ date }, before) =>
    laterOf(laterOf(date, soonest), before ? addDays(before.date, before.choice ? ADVICE_WAIT : 1) : soonest),
  )
}

/** The persona's stories that have started by a date and are still in mind, with their beats dated. */
function shippedStories(date: string, scene: Scene): WrittenThread[] {
  const { seed, days, persona } = scene
  const { stories } = persona.life
  // The first began the day before, so that she has its start to tell.
  const origin = days?.since ? dayNumber(days.since) - 1 : -(seed % STRIDE)
  const current = Math.floor((dayNumber(date) - origin) / STRIDE)
  return Array.from({ length: Math.min(IN_MIND, stories.length, current + 1) }, (_, back) => {
    const nth = current - back
    const story = stories[(nth + hash(seed, 'stories')) % stories.length]
    if (!story) return []
    const gaps = dice(hash(seed, nth, 'beats'))
    const beats = story.beats.map((words, index) => ({ date, words, choice: index + 1 === story.choice || undefined }))
    return dated({ title: story.title, keys: story.keys, days: story.days, beats }, 0, scene, (_, before) =>
      before
        ? addDays(before.date, Math.max(gaps.between(...GAP), before.choice ? ADVICE_WAIT : 0))
        : dateOfDay(origin + nth * STRIDE),
    )
  }).flat()
}

const startOf = ({ beats }: WrittenThread): string => beats[0]?.date ?? ''
export const endOf = ({ beats }: WrittenThread): string => beats.at(-1)?.date ?? ''

export const isInMind = (story: WrittenThread, date: string): boolean =>
  daysBetween(endOf(story), date) < IN_MIND * STRIDE

export const isWritten = (days: Days | undefined, date: string): boolean =>
  days?.spans.some(({ from, through }) => from <= date && date <= through) ?? false

/** Every story that she has in mind on a date, or that is written for later, newest first. */
export function storiesAround(date: string, scene: Scene): WrittenThread[] {
  const own = scene.days?.threads.filter((story) => isInMind(story, date)) ?? []
  const shipped = shippedStories(date, scene).filter(
    (story) =>
      !isWritten(scene.days, startOf(story)) &&
      !own.some((other) => other.title === story.title && endOf(other) >= startOf(story)),
  )
  const corrected = (beat: WrittenBeat) => ({ ...beat, words: asTold(beat.date, beat.words, scene.days) })
  return [...own, ...shipped]
    .map((story) => ({ ...story, beats: story.beats.map(corrected).filter(({ words }) => words) }))
    .sort((a, b) => startOf(b).localeCompare(startOf(a)))
}

function threadsThrough(last: string, stories: readonly WrittenThread[]): Thread[] {
  return stories.flatMap((story) => {
    const beats = story.beats
      .filter(({ date }) => date <= last)
      .map((beat) => ({ key: hash(story.title, beat.words), ...beat }))
    const latest = beats.at(-1)
    return latest ? [{ story, beats, latest, running: beats.length < story.beats.length }] : []
  })
}

/** As they stand before and after the evening, which is when a day's beat is known. */
function threadsOn({ date }: LivedDay, scene: Scene): Record<'before' | 'after', readonly Thread[]> {
  const stories = storiesAround(date, scene)
  return { before: threadsThrough(addDays(date, -1), stories), after: threadsThrough(date, stories) }
}
const knownThreads = memoOn(threadsOn, ({ days }) => [days])

/** The stories that she has in mind, newest first, as far as they have got. */
export function threadsAt(scene: Scene): readonly Thread[] {
  const day = dayAround(scene)
  return knownThreads(day, scene)[scene.at < day.slot.evening.startsAt ? 'before' : 'after']
}

/** The first date on which a beat can still happen. */
export function nextEvening(scene: Scene): string {
  const day = dayAround(scene)
  return scene.at < day.slot.evening.startsAt ? day.date : addDays(day.date, 1)
}

export function withThread(days: Days, story: WrittenThread): Days {
  const others = days.threads.filter(({ title }) => title !== story.title)
  return { ...days, threads: story.beats.length > 0 ? [...others, story].slice(-KEPT.threads) : others }
}

/** The user has asked after it, so its next beat comes on the next evening that it can, and the rest follow sooner. */
export const hurried = ({ story, beats }: Thread, scene: Scene): WrittenThread =>
  dated(story, beats.length, scene, ({ date }, before) => {
    const first = nextEvening(scene)
    const soonest = before && before.date >= first ? addDays(before.date, HURRIED_GAP) : first
    return daysBetween(soonest, date) > 0 ? soonest : date
  })
