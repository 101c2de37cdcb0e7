/** Her day in words: the date, what has happened, and when. */
import { daysBetween, localTime } from '../../base/time.js'
import { WORDS, type Words } from '../../language/index.js'
import type { Scene } from '../scene.js'
import type { When } from '../share/rules.js'
import { authored, clauses, type Part } from '../turn/frame.js'
import {
  type Answer,
  type Day,
  dayAt,
  type Fact,
  isMeal,
  type Occasion,
  routineDate,
  type Tale,
  type Thread,
  threadsAt,
  wishesAt,
} from './index.js'

/** The hour at which each of `partsOfDay` ends. */
const PART_ENDS = [5, 9, 11, 14, 17, 19, 24]
/** A story that has ended stays in the briefing for this many days. */
const OVER_KEEPS = 7
const STORIES_BRIEFED = 3

export const lifeWords = (scene: Scene): Words['life'] => WORDS[scene.persona.language].life

/** Her own words, made fit for a cue. */
export const toHer = (words: string, scene: Scene): string => authored(lifeWords(scene).hers(words), scene)

export const wholeWords = ({ opening, ending }: Pick<Tale, 'opening' | 'ending'>, scene: Scene): string =>
  ending ? lifeWords(scene).whole(opening, ending) : opening

export function factWords(fact: Fact, scene: Scene): string {
  const words = lifeWords(scene)
  return isMeal(fact.topic) ? words.ate(words.meals[fact.topic], wholeWords(fact, scene)) : wholeWords(fact, scene)
}

/** How a past date is named from today. */
export function agoWords(date: string, scene: Scene): string {
  const words = lifeWords(scene)
  const days = Math.max(0, daysBetween(date, routineDate(scene)))
  return (
    words.daysAgo[days] ??
    (days >= 7 ? words.weeksAgo : scene.persona.routine.daysOff ? words.weekday(date) : words.someDaysAgo)
  )
}

const unlessToday = (date: string, scene: Scene): string | undefined =>
  date < routineDate(scene) ? agoWords(date, scene) : undefined

export function whenWords(when: When, scene: Scene): string {
  const words = lifeWords(scene)
  if (typeof when === 'string') return words.whens[when]
  const hour = localTime(when.at, scene.settings.timeZone).minute / 60
  return words.partOf(unlessToday(when.date, scene), words.partsOfDay[PART_ENDS.findIndex((ends) => hour < ends)] ?? '')
}

export const beatWords = ({ latest }: Thread, scene: Scene): string =>
  lifeWords(scene).dated(agoWords(latest.date, scene), latest.words)

/** In her own words. */
export function answerWords(answer: Answer, scene: Scene): string {
  const words = lifeWords(scene)
  if (answer.kind === 'notYet') return words.notEaten(words.meals[answer.meal])
  if (answer.kind === 'story') return words.ofStory(answer.thread.story.title, beatWords(answer.thread, scene))
  const day = unlessToday(answer.date, scene)
  return day ? words.dated(day, factWords(answer.fact, scene)) : factWords(answer.fact, scene)
}

export function occasionWords(occasion: Occasion, scene: Scene): string {
  const { occasions } = lifeWords(scene)
  if (occasion.kind === 'named') return occasion.name
  if ('count' in occasion) return occasions[occasion.kind](occasion.count)
  return occasion.kind === 'herBirthday' ? occasions.herBirthday : occasions.theirBirthday(scene.them)
}

export function dayLabel({ kind, holiday, makeUp }: Pick<Day, 'kind' | 'holiday' | 'makeUp'>, scene: Scene): string {
  const words = lifeWords(scene)
  return holiday ? words.holiday(holiday) : words.kinds[makeUp ? 'makeUp' : kind === 'workday' ? kind : 'weekend']
}

function todayWords(day: Day, scene: Scene): string {
  const words = lifeWords(scene)
  // A world without our days off has no weeks or years of ours either.
  if (!scene.persona.routine.daysOff) return words.todayWithoutWeeks(scene.date)
  const byHerRoutine = day.date !== scene.date && words.byHerRoutine(words.weekday(day.date))
  return words.today(scene.date, clauses([words.weekday(scene.date), byHerRoutine, dayLabel(day, scene)], scene))
}

/** For the briefing. It holds nothing that she is to tell by halves. */
export function dayWords(bornOn: string, occasions: readonly string[], scene: Scene): Part[] {
  const words = lifeWords(scene)
  const day = dayAt(scene)
  const facts = day.facts.filter(({ mood }) => mood !== 'low').map((fact) => factWords(fact, scene))
  const stories = threadsAt(scene)
    .filter(({ running, latest }) => running || daysBetween(latest.date, day.date) <= OVER_KEEPS)
    .slice(0, STORIES_BRIEFED)
    .map(
      (thread) =>
        toHer(answerWords({ kind: 'story', thread }, scene), scene) + (thread.running ? words.running : words.over),
    )
  const wishes = wishesAt(bornOn, scene).map(({ wish, stands }) =>
    words.wish(authored(wish, scene), toHer(stands, scene)),
  )
  return [
    authored(clauses([todayWords(day, scene), day.season, ...occasions], scene), scene),
    facts.length > 0 && words.herDay(toHer(facts.join(words.semicolon), scene)),
    stories.length > 0 && words.herStories(stories.join(words.semicolon)),
    wishes.length > 0 && words.herWishes(wishes.join(words.semicolon)),
  ]
}
