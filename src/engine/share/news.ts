/** What she has to tell that the user has not heard: today's facts, running stories and small moments. */
import { memoOn } from '../../base/memo.js'
import type { Dice } from '../../base/random.js'
import { addDays, daysBetween, HOUR, localTime } from '../../base/time.js'
import { herWords, type Scene } from '../scene.js'
import { dayAround, livedDay, type Slot, slotAt } from '../schedule/clock.js'
import { factsOf, isMeal } from '../schedule/facts.js'
import { fitsDay, type Life, type Tale, taleOf, variantsOf } from '../schedule/life.js'
import { BEATS_AT_ONCE, isTorn, type Thread, threadsAt, unheardOf } from '../schedule/stories.js'
import { agoUnlessToday, beatsWords, factWords, taleWords } from '../schedule/words.js'
import { heardOf, isResting, type Told } from './state.js'

export interface News {
  readonly tale: Tale
  /** All of it in her own words, with when it happened. */
  readonly says: string
  /** The same without its ending. Only a moment has this: the briefing and the feed give other endings away. */
  readonly firstHalf?: string
  /** The user has heard the same plot with other parts. */
  readonly again?: boolean
  /** The story whose first unheard beat it is. */
  readonly thread?: Thread
}

/** Whether some words of hers suit the talk. */
type Suits = (words: string) => boolean

/** The chance that each is what she brings up, when there is one. */
const CHANCE = { story: 0.75, fact: 0.7, meal: 0.25 }
/** A story that the user has heard nothing of is news for this many days after it last moved. */
const STORY_KEEPS = 5
const MEAL_KEEPS = HOUR
/** In a longer slot than this she may have been sitting still for some time. */
const SHORT_SLOT = 2.2 * HOUR
/** How far back a moment can be placed when today and yesterday have no room for one. */
const LATELY = [2, 3]
/** The hour at which each of `partsOfDay` ends. */
const PART_ENDS = [5, 9, 11, 14, 17, 19, 24]

function whenWords(date: string, at: number, scene: Scene): string {
  const { partOf, partsOfDay } = herWords(scene).share
  const hour = localTime(at, scene.settings.timeZone).minute / 60
  return partOf(agoUnlessToday(date, scene), partsOfDay[PART_ENDS.findIndex((ends) => hour < ends)] ?? '')
}

const isFresh = (told: Told, key: number, scene: Scene): boolean =>
  !heardOf(told).has(key) && !isResting(told, key, scene)

/** Each story from where the user last heard it. One that they are following comes first, and stays news until it ends. */
export function storyNews(told: Told, scene: Scene): (News & { thread: Thread; followed: boolean })[] {
  const news = threadsAt(scene).flatMap((thread) => {
    const unheard = unheardOf(thread, heardOf(told))
    const [next] = unheard
    const followed = unheard.length < thread.beats.length
    if (!next || isResting(told, next.key, scene)) return []
    if (!followed && daysBetween(thread.latest.date, scene.date) > STORY_KEEPS && !thread.running) return []
    const beats = beatsWords(unheard.slice(0, BEATS_AT_ONCE), scene)
    const says = followed ? herWords(scene).share.followed(thread.story.title, beats) : beats
    return { tale: { key: next.key, plot: next.key, opening: next.words }, says, thread, followed }
  })
  return news.reverse().sort((a, b) => Number(b.followed) - Number(a.followed))
}

function factNews(told: Told, meal: boolean, suits: Suits, scene: Scene): News | undefined {
  const day = dayAround(scene)
  const fact = factsOf(day, scene)
    .filter(({ topic, at }) => isMeal(topic) === meal && at <= scene.at && (!meal || scene.at - at < MEAL_KEEPS))
    .find((each) => isFresh(told, each.key, scene) && suits(factWords(each, scene)))
  if (!fact) return undefined
  // A meal names its own hour.
  if (meal) return { tale: fact, says: factWords(fact, scene) }
  const says = herWords(scene).schedule.dated(whenWords(day.date, fact.at, scene), factWords(fact, scene))
  return { tale: fact, says, again: heardOf(told).has(fact.plot) }
}

/** For each group of moments, each item's variants. */
const variantsIn = memoOn((life: Life, seed: number) =>
  life.moments.map(({ items }) =>
    items.map((item) => Array.from({ length: variantsOf(item, life) }, (_, round) => taleOf(item, round, life, seed))),
  ),
)

/**
 * A moment never happens while the user was watching, since she has told them what she was doing then. It comes from
 * this slot if it was written for this one alone, else from the nearest in which the two did not talk.
 * `again`: a plot that the user has heard may come back with other parts.
 */
function momentNews(told: Told, again: boolean, suits: Suits, scene: Scene, dice: Dice): News | undefined {
  const { share: words, schedule } = herWords(scene)
  const today = dayAround(scene)
  const now = slotAt(scene)
  const groups = variantsIn(scene.persona.life, scene.seed)
  // While the cat is missing in a story, she does not meet it on the stairs.
  const taken = threadsAt(scene).flatMap(({ story, running }) => (running ? story.keys : []))
  const free = (tale: Tale): boolean => !taken.some((key) => tale.opening.includes(key) || tale.ending?.includes(key))
  const isNew = (tale: Tale): boolean =>
    isFresh(told, again ? tale.key : tale.plot, scene) && free(tale) && suits(tale.opening)
  const searched = new Set<Life['moments'][number]>()
  for (const back of [0, 1, ...LATELY]) {
    const day = livedDay(addDays(today.date, -back), scene)
    const vague = LATELY.includes(back)
    const isNow = (slot: Slot): boolean => slot.startsAt === now.startsAt
    for (const slot of day.slots.filter(({ startsAt }) => startsAt <= scene.at).reverse()) {
      if (!vague && !isNow(slot) && told.seen.includes(slot.startsAt)) continue
      const untold: (readonly Tale[])[] = []
      for (const [index, group] of scene.persona.life.moments.entries()) {
        if (searched.has(group) || !group.slots.includes(slot.id) || !fitsDay(group, day, scene.persona.life)) continue
        if (isNow(slot) && group.slots.length > 1) continue
        searched.add(group)
        untold.push(...(groups[index] ?? []).filter((tales) => tales.some(isNew)))
      }
      const tale = dice.pick(untold)?.find(({ key }) => isFresh(told, key, scene))
      if (!tale) continue
      const present = words.whens[slot.endsAt - slot.startsAt > SHORT_SLOT ? 'earlier' : 'now']
      const past = vague ? words.whens.lately : whenWords(day.date, (slot.startsAt + slot.endsAt) / 2, scene)
      const dated = (text: string): string => schedule.dated(isNow(slot) ? present : past, text)
      const firstHalf = tale.ending && dated(tale.opening)
      return { tale, says: dated(taleWords(tale, scene)), firstHalf, again: heardOf(told).has(tale.plot) }
    }
  }
  return undefined
}

export function pickNews(told: Told, suits: Suits, scene: Scene, dice: Dice): News | undefined {
  const stories = storyNews(told, scene).filter(({ says }) => suits(says))
  // An open choice does not keep.
  const torn = stories.find(({ thread }) => isTorn(thread))
  const [story] = stories
  if (torn || (story && dice.chance(CHANCE.story))) return torn ?? story
  const meal = factNews(told, true, suits, scene)
  if (meal && dice.chance(CHANCE.meal)) return meal
  const fact = factNews(told, false, suits, scene)
  if (fact && dice.chance(CHANCE.fact)) return fact
  const moment = (again: boolean): News | undefined => momentNews(told, again, suits, scene, dice)
  return moment(false) ?? fact ?? story ?? meal ?? moment(true)
}
