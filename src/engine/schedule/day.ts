/** Today, as a briefing tells it: its kind, its season, what has happened so far and what it marks. */
import { dice, hash } from '../../base/random.js'
import { addDays, daysBetween } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { type CalendarDay, festivalsOn } from './calendar.js'
import { dayAround, livedDay, routineDate } from './clock.js'
import { type Fact, factsOf } from './facts.js'

export interface Day extends CalendarDay {
  /** As her routine counts it. */
  readonly date: string
  readonly season?: string
  /** Only what can be known by now. */
  readonly facts: readonly Fact[]
}

export type Occasion =
  | { readonly kind: 'theirBirthday' | 'herBirthday' }
  | { readonly kind: 'years' | 'days'; readonly count: number }
  | { readonly kind: 'named'; readonly name: string }

/** The days since they met that are worth a word. */
const DAYS_MARKED = [30, 100, 1000]

function seasonOn(date: string, { persona, seed }: Scene): string | undefined {
  const seasons = [...persona.life.seasons].sort((a, b) => (a.from < b.from ? 1 : -1))
  // Before the year's first season, the last one of the year before goes on.
  const season = seasons.find(({ from }) => from <= date.slice(5)) ?? seasons[0]
  return season && dice(hash(seed, date, 'season')).pick(season.words)
}

export function dayAt(scene: Scene): Day {
  const day = livedDay(routineDate(scene), scene)
  const { date, kind, holiday, makeUp } = day
  const facts = factsOf(day, scene).filter(({ at }) => at <= scene.at)
  return { date, kind, holiday, makeUp, season: seasonOn(date, scene), facts }
}

/** What has made today a bad day, if anything has. */
export const lowAt = (scene: Scene): Fact | undefined =>
  factsOf(dayAround(scene.at, scene), scene).find(({ at, mood }) => mood === 'low' && at <= scene.at)

/** In a year without 29 February, that day is kept on the 28th. */
const fallsOn = (monthDay: string | undefined, date: string): boolean =>
  monthDay === date.slice(5) || (monthDay === '02-29' && date.endsWith('02-28') && addDays(date, 1).endsWith('03-01'))

/** What today marks, the most personal first. */
export function occasions(scene: Scene, { userBirthday, metOn }: { userBirthday?: string; metOn: string }): Occasion[] {
  const { date, persona } = scene
  const years = Number(date.slice(0, 4)) - Number(metOn.slice(0, 4))
  const days = daysBetween(metOn, date)
  const names = [
    ...festivalsOn(date, persona),
    ...persona.life.dates.filter(({ on }) => fallsOn(on, date)).map(({ what }) => what),
  ]
  const all: (Occasion | false)[] = [
    fallsOn(userBirthday, date) && { kind: 'theirBirthday' },
    fallsOn(persona.life.birthday, date) && { kind: 'herBirthday' },
    years > 0 && fallsOn(metOn.slice(5), date) && { kind: 'years', count: years },
    DAYS_MARKED.includes(days) && { kind: 'days', count: days },
    ...names.map((name) => ({ kind: 'named' as const, name })),
  ]
  return all.filter((occasion) => occasion !== false)
}
