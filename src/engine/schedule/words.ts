/** Her day in words: the date, what it marks, and what has happened. */
import { dice, hash } from '../../base/random.js'
import { addDays, daysBetween } from '../../base/time.js'
import { herWords, type Scene } from '../scene.js'
import { authored, clauses, type Part } from '../turn/frame.js'
import { type CalendarDay, festivalsOn } from './calendar.js'
import { dayAt, routineDate } from './clock.js'
import { type Fact, factsSoFar, isMeal, wishesAt } from './facts.js'
import type { Tale } from './life.js'
import { type Thread, threadsAt } from './stories.js'

/** The days since they met that are worth a word. */
const DAYS_MARKED = [30, 100, 1000]
/** The briefing gives this many stories, and one that has ended for this many days more. */
const BRIEFED = { stories: 3, daysOver: 7 }

/** What the day's occasions depend on. */
interface Acquaintance {
  readonly profile: { readonly birthday?: string }
  readonly metOn?: string
}

/** Her own words, quoted for a cue. */
export const quotedForCue = (words: string, scene: Scene): string =>
  authored(herWords(scene).schedule.quoted(words), scene)

export const taleWords = ({ opening, ending }: Pick<Tale, 'opening' | 'ending'>, scene: Scene): string =>
  ending ? herWords(scene).schedule.whole(opening, ending) : opening

export function factWords(fact: Fact, scene: Scene): string {
  const words = herWords(scene).schedule
  return isMeal(fact.topic) ? words.ate(words.meals[fact.topic], taleWords(fact, scene)) : taleWords(fact, scene)
}

/** How a past date is named from today. */
function agoWords(date: string, scene: Scene): string {
  const { schedule: words, dates } = herWords(scene)
  const days = Math.max(0, daysBetween(date, routineDate(scene)))
  if (days >= 7) return words.weeksAgo
  return words.daysAgo[days] ?? (scene.persona.routine.daysOff ? dates.weekday(date) : words.someDaysAgo)
}

export const agoUnlessToday = (date: string, scene: Scene): string | undefined =>
  date < routineDate(scene) ? agoWords(date, scene) : undefined

export const beatWords = ({ latest }: Thread, scene: Scene): string =>
  herWords(scene).schedule.dated(agoWords(latest.date, scene), latest.words)

export const storyWords = (thread: Thread, scene: Scene): string =>
  herWords(scene).schedule.ofStory(thread.story.title, beatWords(thread, scene))

export function dayLabel({ kind, holiday, makeUp }: CalendarDay, scene: Scene): string {
  const words = herWords(scene).schedule
  return holiday ? words.holiday(holiday) : words.kinds[makeUp ? 'makeUp' : kind === 'workday' ? kind : 'weekend']
}

export function seasonWords(scene: Scene): string | undefined {
  const date = routineDate(scene)
  const seasons = scene.persona.life.seasons.toSorted((a, b) => (a.from < b.from ? 1 : -1))
  // Before the year's first season, the last one of the year before goes on.
  const season = seasons.find(({ from }) => from <= date.slice(5)) ?? seasons[0]
  return season && dice(hash(scene.seed, date, 'season')).pick(season.words)
}

/** In a year without 29 February, that day is kept on the 28th. */
const fallsOn = (monthDay: string | undefined, date: string): boolean =>
  monthDay === date.slice(5) || (monthDay === '02-29' && date.endsWith('02-28') && addDays(date, 1).endsWith('03-01'))

/** What today marks, the most personal first. */
export function occasionsOf(known: Acquaintance, scene: Scene): string[] {
  const { date, persona } = scene
  const { profile, metOn = date } = known
  const words = herWords(scene).schedule.occasions
  const years = Number(date.slice(0, 4)) - Number(metOn.slice(0, 4))
  const days = daysBetween(metOn, date)
  return [
    fallsOn(profile.birthday, date) && words.theirBirthday(scene.them),
    fallsOn(persona.life.birthday, date) && words.herBirthday,
    years > 0 && fallsOn(metOn.slice(5), date) && words.years(years),
    DAYS_MARKED.includes(days) && words.days(days),
    ...festivalsOn(date, persona),
    ...persona.life.dates.map(({ on, what }) => fallsOn(on, date) && what),
  ].filter((occasion) => occasion !== false)
}

function todayWords(scene: Scene): string {
  const { schedule: words, dates } = herWords(scene)
  // A world without our days off has no weeks or years of ours either.
  if (!scene.persona.routine.daysOff) return words.todayWithoutWeeks(scene.date)
  const day = dayAt(scene)
  const byHerRoutine = day.date !== scene.date && words.byHerRoutine(dates.weekday(day.date))
  return words.today(scene.date, clauses([dates.weekday(scene.date), byHerRoutine, dayLabel(day, scene)], scene))
}

/** For the briefing. It leaves out her small moments, which she may tell by halves. */
export function dayWords(bornOn: string, occasions: readonly string[], scene: Scene): Part[] {
  const { schedule: words, punctuation } = herWords(scene)
  const facts = factsSoFar(scene).flatMap((fact) => (fact.mood === 'low' ? [] : factWords(fact, scene)))
  const stories = threadsAt(scene)
    .filter(({ running, latest }) => running || daysBetween(latest.date, routineDate(scene)) <= BRIEFED.daysOver)
    .slice(0, BRIEFED.stories)
    .map((thread) => quotedForCue(storyWords(thread, scene), scene) + (thread.running ? words.running : words.over))
  const wishes = wishesAt(bornOn, scene).map(({ wish, stands }) =>
    words.wish(authored(wish, scene), quotedForCue(stands, scene)),
  )
  return [
    authored(clauses([todayWords(scene), seasonWords(scene), ...occasions], scene), scene),
    facts.length > 0 && words.herDay(quotedForCue(facts.join(punctuation.semicolon), scene)),
    stories.length > 0 && words.herStories(stories.join(punctuation.semicolon)),
    wishes.length > 0 && words.herWishes(wishes.join(punctuation.semicolon)),
  ]
}
