/** What she said is what happened: a reflection corrects or strikes what was written, on the strength of her own lines. */

import { hash } from '../../base/random.js'
import { object, orElse, text } from '../../base/shape.js'
import { addDays, daysBetween } from '../../base/time.js'
import { anything, type ModelJson } from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import type { Cited } from '../reflection/part.js'
import type { Scene } from '../scene.js'
import { withHeard } from '../share/state.js'
import type { State } from '../state.js'
import { dayAround, livedDay } from './clock.js'
import { factsOf, wishesAt } from './facts.js'
import { idOf, KEPT } from './state.js'
import { threadsAt } from './stories.js'
import { factWords } from './words.js'
import { leavesUserOut } from './writing.js'

/** A story that has been over for more days than this is not shown. */
const STORY_SHOWN = 7

const correctionShape = object({ id: text(10, 1), text: orElse(text(200), ''), lines: anything }, { open: true })

/** Something that has happened to her. `title` is its story's or its wish's. */
interface Lived {
  readonly date: string
  readonly words: string
  readonly shown?: string
  readonly title?: string
}

/** Made from the thing itself, as more may happen between the request and its answer. */
export const labelOf = ({ date, words }: Lived): string => `e${(idOf(date, words) % 36 ** 4).toString(36)}`

/** All that she may have spoken of in the talk just past. */
export const correctable = ({ bornOn }: State, scene: Scene): Lived[] => [
  ...[-1, 0].flatMap((back) => {
    const day = livedDay(addDays(dayAround(scene).date, back), scene)
    return factsOf(day, scene)
      .filter(({ at }) => at <= scene.at)
      .map((fact) => ({ date: day.date, words: fact.opening, shown: factWords(fact, scene) }))
  }),
  ...threadsAt(scene)
    .filter(({ running, latest }) => running || daysBetween(latest.date, scene.date) <= STORY_SHOWN)
    .flatMap(({ story: { title }, beats }) => beats.map(({ date, words }) => ({ date, words, title }))),
  ...wishesAt(bornOn, scene).map(({ wish, stands, on }) => ({ date: on, words: stands, title: wish })),
]

/** Also gives the titles of what was corrected. The new words count as told, since they are hers from the chat. */
export function withCorrections(state: State, answer: ModelJson, cited: Cited, scene: Scene) {
  const lived = correctable(state, scene)
  const made = answer.items('corrections', correctionShape, 6).flatMap(({ id, text, lines }) => {
    const old = lived.find((each) => labelOf(each) === id)
    const sound = old && cited(lines).some(({ who }) => who === 'her') && leavesUserOut(text)
    return sound ? { of: idOf(old.date, old.words), words: quote(text, 200), title: old.title } : []
  })
  const corrected = made.flatMap(({ title }) => title ?? [])
  if (made.length === 0) return { state, corrected }
  const corrections = [...state.days.corrections, ...made.map(({ of, words }) => ({ of, words }))]
  const keys = made.map(({ title, words }) => (title ? hash(title, words) : hash(words)))
  const days = { ...state.days, corrections: corrections.slice(-KEPT.corrections) }
  return { state: { ...state, days, told: withHeard(state.told, keys, scene) }, corrected }
}
