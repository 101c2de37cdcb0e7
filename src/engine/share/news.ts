/** What she has to tell that the user has not heard: today's facts, running stories and small moments. */
import { memoOn } from '../../base/memo.js'
import type { Dice } from '../../base/random.js'
import { addDays, daysBetween, HOUR, localTime } from '../../base/time.js'
import { herWords, type Scene } from '../scene.js'
import { dayAround, livedDay, type Slot, slotAt } from '../schedule/clock.js'
import { factsOf, isMeal } from '../schedule/facts.js'
import { fitsDay, type Life, type Tale, taleOf, variantsOf } from '../schedule/life.js'
import { type Thread, threadsAt } from '../schedule/stories.js'
import { agoUnlessToday, beatWords, factWords, taleWords } from '../schedule/words.js'
import type { Heard } from './state.js'

export interface News {
  readonly tale: Tale
  /** All of it in her own words, with when it happened. */
  readonly says: string
  /** The same without its ending. Only a moment has this: the briefing and the feed give other endings away. */
  readonly firstHalf?: string
  /** The user has heard the same plot with other parts. */
  readonly again?: boolean
  /** The story whose latest beat it is. */
  readonly thread?: Thread
}

/** The chance that each is what she brings up, when there is one. */
const CHANCE = { story: 0.6, fact: 0.7, meal: 0.35 }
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

/** The latest beat of a story. One that the user has been `following` stays news until its ending is told. */
export function storyNews(heard: Heard, following: boolean, scene: Scene): News | undefined {
  const words = herWords(scene).share
  for (const thread of threadsAt(scene).toReversed()) {
    const { story, beats, latest, running } = thread
    if (heard.has(latest.key)) continue
    const followed = beats.some(({ key }) => heard.has(key))
    if (following ? !followed : !running || daysBetween(latest.date, scene.date) > STORY_KEEPS) continue
    const beat = beatWords(thread, scene)
    // A later beat makes no sense without the story's title.
    const says = beats.length > 1 ? words[followed ? 'followed' : 'introduced'](story.title, beat) : beat
    return { tale: { key: latest.key, plot: latest.key, opening: latest.words }, says, thread }
  }
  return undefined
}

function factNews(heard: Heard, meal: boolean, scene: Scene): News | undefined {
  const day = dayAround(scene)
  const fact = factsOf(day, scene).find(
    ({ topic, at, key }) =>
      isMeal(topic) === meal && at <= scene.at && !heard.has(key) && (!meal || scene.at - at < MEAL_KEEPS),
  )
  if (!fact) return undefined
  // A meal names its own hour.
  if (meal) return { tale: fact, says: factWords(fact, scene) }
  const says = herWords(scene).schedule.dated(whenWords(day.date, fact.at, scene), factWords(fact, scene))
  return { tale: fact, says, again: heard.has(fact.plot) }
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
function momentNews(heard: Heard, seen: readonly number[], again: boolean, scene: Scene, dice: Dice): News | undefined {
  const { share: words, schedule } = herWords(scene)
  const today = dayAround(scene)
  const now = slotAt(scene)
  const groups = variantsIn(scene.persona.life, scene.seed)
  // While the cat is missing in a story, she does not meet it on the stairs.
  const taken = threadsAt(scene).flatMap(({ story, running }) => (running ? story.keys : []))
  const free = (tale: Tale): boolean => !taken.some((key) => tale.opening.includes(key) || tale.ending?.includes(key))
  const isNew = (tale: Tale): boolean => !heard.has(again ? tale.key : tale.plot) && free(tale)
  const searched = new Set<Life['moments'][number]>()
  for (const back of [0, 1, ...LATELY]) {
    const day = livedDay(addDays(today.date, -back), scene)
    const vague = LATELY.includes(back)
    const isNow = (slot: Slot): boolean => slot.startsAt === now.startsAt
    for (const slot of day.slots.filter(({ startsAt }) => startsAt <= scene.at).reverse()) {
      if (!vague && !isNow(slot) && seen.includes(slot.startsAt)) continue
      const untold: (readonly Tale[])[] = []
      for (const [index, group] of scene.persona.life.moments.entries()) {
        if (searched.has(group) || !group.slots.includes(slot.id) || !fitsDay(group, day)) continue
        if (isNow(slot) && group.slots.length > 1) continue
        searched.add(group)
        untold.push(...(groups[index] ?? []).filter((tales) => tales.some(isNew)))
      }
      const tale = dice.pick(untold)?.find(({ key }) => !heard.has(key))
      if (!tale) continue
      const present = words.whens[slot.endsAt - slot.startsAt > SHORT_SLOT ? 'earlier' : 'now']
      const past = vague ? words.whens.lately : whenWords(day.date, (slot.startsAt + slot.endsAt) / 2, scene)
      const dated = (text: string): string => schedule.dated(isNow(slot) ? present : past, text)
      const firstHalf = tale.ending && dated(tale.opening)
      return { tale, says: dated(taleWords(tale, scene)), firstHalf, again: heard.has(tale.plot) }
    }
  }
  return undefined
}

/** `seen`: the starts of the slots in which the two have talked. */
export function pickNews(heard: Heard, seen: readonly number[], scene: Scene, dice: Dice): News | undefined {
  const story = storyNews(heard, true, scene) ?? storyNews(heard, false, scene)
  if (story && dice.chance(CHANCE.story)) return story
  const meal = factNews(heard, true, scene)
  if (meal && dice.chance(CHANCE.meal)) return meal
  const fact = factNews(heard, false, scene)
  if (fact && dice.chance(CHANCE.fact)) return fact
  return (
    momentNews(heard, seen, false, scene, dice) ?? fact ?? story ?? meal ?? momentNews(heard, seen, true, scene, dice)
  )
}
