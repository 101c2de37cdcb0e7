/** Running stories. One of the persona's starts every few weeks, by the date; those that a model wrote are stored. */
import { memoOn } from '../../base/memo.js'
import { dice, hash } from '../../base/random.js'
import { addDays, dateOfDay, dayNumber, daysBetween } from '../../base/time.js'
import type { Persona } from '../persona.js'
import type { Scene } from '../scene.js'
import { calendarDay } from './calendar.js'
import { dayAround, type LivedDay } from './clock.js'
import { type Days, KEPT, type WrittenThread } from './state.js'

/** Days between the starts of two stories, and between two beats of one. */
const STRIDE = 18
const GAP = [2, 5] as const
/** How many stories back she still has in mind. */
const IN_MIND = 5
/** A beat waits at most this many days for the kind of day that it needs. */
const LONGEST_WAIT = 14
/** A story that the user asks after has at most this many days between its beats. */
const HURRIED_GAP = 2

interface Beat {
  readonly key: number
  readonly words: string
  readonly date: string
}

/** A story as far as it has got. */
export interface Thread {
  /** All of it, the beats still to come included. */
  readonly story: WrittenThread
  /** The beats that have happened, the latest of them last. */
  readonly beats: readonly Beat[]
  readonly latest: Beat
  readonly running: boolean
}

function firstFitting(from: string, days: WrittenThread['days'], persona: Persona): string {
  let date = from
  for (let waited = 0; waited < LONGEST_WAIT && days && !days.includes(calendarDay(date, persona).kind); waited++)
    date = addDays(date, 1)
  return date
}

/** The persona's story for the nth stride since 1970, with its beats dated. */
function shippedStory(nth: number, { seed, persona }: Scene): WrittenThread[] {
  const { stories } = persona.life
  const story = stories[(nth + hash(seed, 'stories')) % stories.length]
  if (!story) return []
  const gaps = dice(hash(seed, nth, 'beats'))
  let next = dateOfDay(nth * STRIDE - (seed % STRIDE))
  const beats = story.beats.map((words) => {
    const date = firstFitting(next, story.days, persona)
    next = addDays(date, gaps.between(...GAP))
    return { words, date }
  })
  return [{ title: story.title, keys: story.keys, days: story.days, beats }]
}

function shippedStories(date: string, scene: Scene): WrittenThread[] {
  const current = Math.floor((dayNumber(date) + (scene.seed % STRIDE)) / STRIDE)
  const length = Math.min(IN_MIND, scene.persona.life.stories.length)
  return Array.from({ length }, (_, back) => shippedStory(current - back, scene)).flat()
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
  return [...own, ...shipped].sort((a, b) => startOf(b).localeCompare(startOf(a)))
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

export const withThread = (days: Days, story: WrittenThread): Days => ({
  ...days,
  threads: [...days.threads.filter(({ title }) => title !== story.title), story].slice(-KEPT.threads),
})

/** The user has asked after it, so its next beat comes on the next evening that it can, and the rest follow sooner. */
export function hurry(days: Days, { story, beats }: Thread, scene: Scene): Days {
  let soonest = nextEvening(scene)
  const ahead = story.beats.slice(beats.length).map(({ words, date: planned }) => {
    const fitting = firstFitting(soonest, story.days, scene.persona)
    const date = daysBetween(fitting, planned) > 0 ? fitting : planned
    soonest = addDays(date, HURRIED_GAP)
    return { words, date }
  })
  if (ahead.every(({ date }, index) => date === story.beats[beats.length + index]?.date)) return days
  return withThread(days, { ...story, beats: [...story.beats.slice(0, beats.length), ...ahead] })
}
