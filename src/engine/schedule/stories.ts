/** Running stories: one starts every few weeks and moves on every few days, as a function of the date. */
import { dice, hash } from '../../base/random.js'
import { addDays } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { calendarDay, dayNumber } from './calendar.js'
import { dayAround, type LivedDay } from './clock.js'
import type { Life } from './life.js'

/** Days between the starts of two stories, and between two beats of one. */
const STRIDE = 18
const GAP = [2, 5] as const
/** How many stories back she still has in mind. */
const IN_MIND = 5
/** A beat waits at most this many days for the kind of day that it needs. */
const LONGEST_WAIT = 14

export interface Beat {
  readonly key: number
  readonly words: string
  readonly date: string
}

export interface Thread {
  readonly story: Life['stories'][number]
  /** The beats that have happened, the latest of them last. */
  readonly beats: readonly Beat[]
  readonly latest: Beat
}

function beatsOf(story: Thread['story'], turn: number, { seed, persona }: Scene): readonly Beat[] {
  const gaps = dice(hash(seed, turn, 'beats'))
  let next = addDays('1970-01-01', turn * STRIDE - (seed % STRIDE))
  return story.beats.map((words) => {
    let date = next
    for (let waited = 0; waited < LONGEST_WAIT; waited++) {
      if (story.days?.includes(calendarDay(date, persona).kind) ?? true) break
      date = addDays(date, 1)
    }
    next = addDays(date, gaps.between(...GAP))
    return { key: hash(story.title, words), words, date }
  })
}

type Planned = readonly Omit<Thread, 'latest'>[]
const plans = new WeakMap<LivedDay, Planned>()

function planned(day: LivedDay, scene: Scene): Planned {
  const known = plans.get(day)
  if (known) return known
  const { stories } = scene.persona.life
  const current = Math.floor((dayNumber(day.date) + (scene.seed % STRIDE)) / STRIDE)
  const turns = Array.from({ length: Math.min(IN_MIND, stories.length) }, (_, back) => current - back)
  const plan = turns.flatMap((turn) => {
    const story = stories[(turn + hash(scene.seed, 'stories')) % stories.length]
    return story ? [{ story, beats: beatsOf(story, turn, scene) }] : []
  })
  plans.set(day, plan)
  return plan
}

/** The stories that she has in mind, newest first, as far as they have got. A day's beat is known by its evening. */
export function threadsAt(scene: Scene): readonly Thread[] {
  const day = dayAround(scene.at, scene)
  const evening = scene.at >= day.slot.evening.startsAt
  return planned(day, scene).flatMap(({ story, beats: all }) => {
    const beats = all.filter(({ date }) => date < day.date || (evening && date === day.date))
    const latest = beats.at(-1)
    return latest ? [{ story, beats, latest }] : []
  })
}
