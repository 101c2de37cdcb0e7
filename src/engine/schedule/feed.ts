/** What she has lived, as the posts of a feed. */
import { hash } from '../../base/random.js'
import { addDays, MINUTE } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { dayAround, livedDay } from './clock.js'
import { factsOf, isMeal } from './facts.js'
import type { Tale } from './life.js'
import { threadsAt } from './stories.js'
import { wishesAt } from './wishes.js'

export const FEED_DAYS = 14
/** A feed has a few days from before they met, so that it does not open empty. */
const BEFORE_THEY_MET = 3
const MOST_A_DAY = 2
/** A beat or a step is posted within this many minutes of the evening's start. */
const EVENING = 90

export interface Post extends Pick<Tale, 'key' | 'opening' | 'ending'> {
  readonly at: number
  /** The story or the wish that it belongs to. */
  readonly about?: string
}

/** Newest first. Meals are left out, and so are bad days, which she tells to one person if at all. */
export function postsOf(bornOn: string, days: number, scene: Scene): Post[] {
  const today = dayAround(scene.at, scene).date
  const dates = Array.from({ length: days }, (_, back) => addDays(today, -back)).filter(
    (date) => date >= addDays(bornOn, -BEFORE_THEY_MET),
  )
  const inTheEvening = (date: string, key: number, opening: string, about: string): Post[] =>
    dates.includes(date)
      ? [{ key, opening, about, at: livedDay(date, scene).slot.evening.startsAt + (hash(key) % EVENING) * MINUTE }]
      : []
  return [
    ...dates.flatMap((date) =>
      factsOf(livedDay(date, scene), scene)
        .filter(({ topic, mood }) => !isMeal(topic) && mood !== 'low')
        .sort((a, b) => a.key - b.key)
        .slice(0, MOST_A_DAY),
    ),
    ...threadsAt(scene).flatMap(({ story, beats }) =>
      beats.flatMap(({ date, key, words }) => inTheEvening(date, key, words, story.title)),
    ),
    ...wishesAt(bornOn, scene).flatMap(({ on, key, stands, wish }) => inTheEvening(on, key, stands, wish)),
  ]
    .filter(({ at }) => at <= scene.at)
    .sort((a, b) => b.at - a.at)
}
