/**
 * Looking things up. The reading names a query, the host searches, and the results go into one cue as quoted data.
 * The reply that draws on them sets nothing and is not reflected on, and once it is sent they leave the chat.
 */
import { DAY } from '../../base/time.js'
import { type ModelJson, validItems, wordShape } from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import { userTime } from '../agenda/times.js'
import { inCare } from '../care/state.js'
import { tokensIn, withinBudget } from '../memory/budget.js'
import { herWords, type Scene, searches } from '../scene.js'
import type { State } from '../state.js'
import { chatOf, type Owed, withChat } from '../turn/chats.js'
import type { Part } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { publicQuery } from './query.js'

const MOST_A_DAY = 10
/** Characters of one result, and estimated tokens of all. */
const SHOWN = { result: 350, tokens: 900 }
const MOST_PEOPLE = 10
const LONGEST_CITY = 30
const CITY_HOLDS = 3 * DAY
const NEVER_FOR: readonly Signal[] = ['harmful', 'forgery', 'doubtful']

/** Enters the search that a reading asks for. One that is not allowed has found nothing, so that she says so. */
export function askForSearch(
  state: State,
  chat: string,
  fields: ModelJson['fields'],
  talk: string,
  scene: Scene,
): State {
  const { owed } = chatOf(state.chats, chat)
  const [written] = validItems(fields.web, wordShape, 1)
  if (!written || !searches(scene) || owed?.kind !== 'reply' || owed.draft) return state
  const query = publicQuery(written, talk, state, validItems(fields.people, wordShape, MOST_PEOPLE))
  if (query === owed.web?.query) return state
  const { date } = userTime(scene.at, scene)
  const count = date === state.searches.date ? state.searches.count : 0
  const isBarred = inCare(state.care, scene) || NEVER_FOR.some((signal) => owed.signals.includes(signal))
  if (!query || isBarred || count >= MOST_A_DAY)
    return withChat(state, chat, { owed: { ...owed, web: { query, found: [] } } })
  return withChat({ ...state, searches: { ...state.searches, date, count: count + 1 } }, chat, {
    owed: { ...owed, web: { query } },
  })
}

export const withCity = (state: State, city: string, { at }: Scene): State => ({
  ...state,
  searches: { ...state.searches, place: { city: quote(city, LONGEST_CITY), at } },
})

export const cityOf = ({ searches: { place } }: State, scene: Scene): string | undefined =>
  place && searches(scene) && Math.abs(scene.at - place.at) < CITY_HOLDS ? place.city : undefined

/** The query that the chat's reply is waiting for, if any. */
export function pendingQuery({ chats }: State, chat: string): string | undefined {
  const { web } = chatOf(chats, chat).owed ?? {}
  return web?.found ? undefined : web?.query
}

export function withResults(state: State, chat: string, query: string, results: readonly string[]): State {
  const { owed } = chatOf(state.chats, chat)
  if (owed?.web?.query !== query) return state
  const quoted = results.map((result) => quote(result, SHOWN.result)).filter(Boolean)
  const found = withinBudget(quoted, SHOWN.tokens, tokensIn)
  return withChat(state, chat, { owed: { ...owed, web: { query, found } } })
}

export function webCue({ web }: Pick<Owed, 'web'>, scene: Scene): Part {
  const words = herWords(scene).conversation
  if (!web?.found?.length) return web && (web.query ? words.couldNotLookUp : words.staysPrivate)
  return words.lookedUp(web.query, `〔${web.found.map((each) => `“${each}”`).join(' ')}〕`)
}

/** For a cue that has been answered. The results are in cue brackets of their own, which no quoted text can hold. */
export const withoutResults = (cue: string): string => cue.replace(/〔“[^〕]*〕/g, '…')

export const web: Module = {
  plan: (_, { owed }) => ({ looksUp: owed.web && true }),
  cue: (_, { owed }, scene) => [webCue(owed, scene)],
}
