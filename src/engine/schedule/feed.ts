/** What she has lived, as the posts of a feed, and which post a message answers. */
import { hash } from '../../base/random.js'
import { addDays, MINUTE } from '../../base/time.js'
import { fold } from '../../text/fold.js'
import { quote } from '../../text/quote.js'
import { whenWords } from '../agenda/timing-words.js'
import { type Scene, userWords } from '../scene.js'
import type { State } from '../state.js'
import { expand } from '../turn/frame.js'
import { dayAround, livedDay } from './clock.js'
import { factsOf, isMeal, wishesAt } from './facts.js'
import { threadsAt } from './stories.js'
import { taleWords } from './words.js'

const FEED_DAYS = 14
/** A feed has a few days from before they met, so that it does not open empty. */
const BEFORE_THEY_MET = 3
const MOST_A_DAY = 2
/** A beat or a step is posted within this many minutes of the evening's start. */
const EVENING = 90
const QUOTED = 40

export interface Post {
  readonly id: string
  readonly at: number
  /** In her own words. */
  readonly text: string
  /** The story or the wish that it belongs to. */
  readonly about?: string
  /** Its time, in the user's language and zone. */
  readonly when: string
  /** What a chat message starts with to answer it. */
  readonly reply: string
}

type Lived = Pick<Post, 'at' | 'text' | 'about'> & { readonly key: number }

/** Newest first. Meals are left out, and so are bad days, which she tells to one person if at all. */
function livedLately(bornOn: string, days: number, scene: Scene): Lived[] {
  const today = dayAround(scene).date
  const dates = Array.from({ length: days }, (_, back) => addDays(today, -back)).filter(
    (date) => date >= addDays(bornOn, -BEFORE_THEY_MET),
  )
  const inTheEvening = (date: string, key: number, text: string, about: string): Lived[] =>
    dates.includes(date)
      ? [{ key, text, about, at: livedDay(date, scene).slot.evening.startsAt + (hash(key) % EVENING) * MINUTE }]
      : []
  return [
    ...dates.flatMap((date) =>
      factsOf(livedDay(date, scene), scene)
        .filter(({ topic, mood }) => !isMeal(topic) && mood !== 'low')
        .sort((a, b) => a.key - b.key)
        .slice(0, MOST_A_DAY)
        .map((fact) => ({ key: fact.key, at: fact.at, text: taleWords(fact, scene) })),
    ),
    ...threadsAt(scene).flatMap(({ story, beats }) =>
      beats.flatMap(({ date, key, words }) => inTheEvening(date, key, words, story.title)),
    ),
    ...wishesAt(bornOn, scene).flatMap(({ on, key, stands, wish }) => inTheEvening(on, key, stands, wish)),
  ]
    .filter(({ at }) => at <= scene.at)
    .sort((a, b) => b.at - a.at)
}

export const feedOf = (state: State, scene: Scene, days = FEED_DAYS): Post[] =>
  livedLately(state.bornOn, days, scene).map(({ key, at, about, text: written }) => {
    const text = expand(written, scene, userWords(scene).turn.you)
    const when = whenWords({ at }, scene.userLanguage, scene)
    const reply = `「${quote(text, QUOTED).replace(/[「」]/g, '')}」\n`
    return { id: `${key}@${at}`, at, text, ...(about && { about }), when, reply }
  })

const letters = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '')

/** The post whose first words a message quotes, as `Post.reply` does. */
export function postAnswered(bornOn: string, message: string, scene: Scene): Lived | undefined {
  const [, written] = /「([^「」]+)」/.exec(message) ?? []
  const quoted = written && letters(written)
  return quoted ? livedLately(bornOn, FEED_DAYS, scene).find(({ text }) => letters(text).startsWith(quoted)) : undefined
}
