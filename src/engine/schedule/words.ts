/** Her day in words: the date, what it marks, and what has happened. */
import { dice, hash } from '../../base/random.js'
import { addDays, daysBetween } from '../../base/time.js'
import { herWords, type Scene } from '../scene.js'
import { authored, clauses, type Part } from '../turn/frame.js'
import { type CalendarDay, festivalsOn } from './calendar.js'
import { dayAt, routineDate } from './clock.js'
import { type Fact, factsSoFar, isMeal, wishesAt } from './facts.js'
import type { Tale } from './life.js'
import { nextTrip } from './place.js'
import { BEATS_AT_ONCE, type Beat, type Heard, isTorn, type Thread, threadsAt, unheardOf } from './stories.js'

/** The days since they met that are worth a word. */
const DAYS_MARKED = [30, 100, 1000]
/** The briefing gives this many stories, one that has ended for this many days more, and a trip this far ahead. */
const BRIEFED = { stories: 2, daysOver: 3, tripAhead: 7 }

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

export function beatsWords(beats: readonly Beat[], scene: Scene): string {
  const { schedule: words, punctuation } = herWords(scene)
  return beats.map((beat) => words.dated(agoWords(beat.date, scene), beat.words)).join(punctuation.semicolon)
}

/** For the model: where the user last heard a story, and at `most` so many of the beats that follow. */
export function storyWords(thread: Thread, heard: Heard, most: number, scene: Scene): string {
  const { story: words } = herWords(scene).schedule
  const unheard = unheardOf(thread, heard)
  const given = unheard.slice(0, most)
  const last = thread.beats.at(-unheard.length - 1)
  const quoted = (beats: readonly Beat[]): string => quotedForCue(beatsWords(beats, scene), scene)
  const sequel = isTorn(thread) ? words.torn : thread.running && words.running
  return clauses(
    [
      words.titled(authored(thread.story.title, scene)),
      last && words.heard(quoted([last])),
      given.length > 0 && words.unheard(quoted(given)),
      given.some(({ advised }) => advised) && words.advised,
      unheard.length > most ? words.more : sequel,
    ],
    scene,
  )
}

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
  const label = !(day.place && day.kind === 'workday') && dayLabel(day, scene)
  return words.today(scene.date, clauses([dates.weekday(scene.date), byHerRoutine, label], scene))
}

/** The trip that she is on, or one that starts within so many days. */
export function tripWords(within: number, scene: Scene): string | undefined {
  const { schedule: words, dates } = herWords(scene)
  const today = routineDate(scene)
  const trip = nextTrip(today, within, scene)
  if (!trip) return undefined
  const back = words.backHome(dates.date(trip.back), scene.persona.life.home)
  return clauses(
    [trip.from === today ? words.away(trip.place) : words.going(dates.date(trip.from), trip.place), back],
    scene,
  )
}

/** For the briefing. Her small moments, which she may tell by halves, and earlier meals are given when needed. */
export function dayWords(bornOn: string, occasions: readonly string[], heard: Heard, scene: Scene): Part[] {
  const { schedule: words, punctuation } = herWords(scene)
  const listed = (frame: (items: string) => string, items: readonly string[]): Part =>
    items.length > 0 && frame(items.join(punctuation.semicolon))
  const untold = (key: number): string => (heard.has(key) ? '' : words.untold)
  const soFar = factsSoFar(scene)
  const meal = soFar.findLast(({ topic }) => isMeal(topic))
  const facts = soFar
    .filter((fact) => fact === meal || !(isMeal(fact.topic) || fact.mood))
    .map((fact) => quotedForCue(factWords(fact, scene), scene) + (fact === meal ? '' : untold(fact.key)))
  const stories = threadsAt(scene)
    .filter(({ running, latest }) => running || daysBetween(latest.date, routineDate(scene)) <= BRIEFED.daysOver)
    .slice(0, BRIEFED.stories)
    .map((thread) => storyWords(thread, heard, BEATS_AT_ONCE, scene))
  const wishes = wishesAt(bornOn, scene)
    .filter(({ done }) => !done)
    .map(({ key, wish, stands }) => words.wish(authored(wish, scene), quotedForCue(stands, scene)) + untold(key))
  const season = !dayAt(scene).place && seasonWords(scene)
  return [
    authored(clauses([todayWords(scene), season, ...occasions, tripWords(BRIEFED.tripAhead, scene)], scene), scene),
    listed(words.herDay, facts),
    ...stories,
    listed(words.herWishes, wishes),
  ]
}
