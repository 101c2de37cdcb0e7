/** The agenda as the user sees it: as a list, and as a calendar. */
import { addDays, clockText, DAY, instant, stampText, weekdayOf } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import {
  fires,
  firings,
  firstOf,
  type Item,
  isDone,
  isWithin,
  lastSent,
  regular,
  standingOrFired,
  theirTime,
} from './index.js'
import { type AgendaEntry, agendaEntry, soonestFirst, subjectOf } from './words.js'

const WEEKS = 5
/** Of one item in one day. A rule may fire every minute. */
const MOST_A_DAY = 24

/** Soonest first. */
export const agendaOf = (state: State, scene: Scene): AgendaEntry[] =>
  soonestFirst(state.agenda, scene).map((item) => agendaEntry(state, item, scene))

/** What a list of reminders must say of itself. */
export const agendaCaveat = (scene: Scene): string => WORDS[scene.userLanguage].agenda.caveat

export interface Occurrence {
  readonly id: string
  readonly kind: Item['kind']
  readonly text: string
  readonly at: number
  /** On the user's clock. Empty for a whole day. */
  readonly clock: string
  /** On the item's own clock, which is how a change names it. */
  readonly stamp: string
  readonly repeats: boolean
  readonly state: 'coming' | 'skipped' | 'moved' | 'paused' | 'past' | 'done'
}

export interface CalendarDay {
  readonly date: string
  readonly occurrences: readonly Occurrence[]
}

function occurrencesOn({ agenda }: State, item: Item, date: string, scene: Scene): Occurrence[] {
  const [from = 0, to = 0] = [date, addDays(date, 1)].map((day) => instant(day, 0, scene.userZone) - 1)
  const within = (timing: Item) => firstOf(firings(timing, scene, from, to), MOST_A_DAY)
  const kept = within(item)
  const planned = item.series?.exceptions.length ? within(regular(item)) : []
  const skipped = planned.filter(({ at }) => !kept.some((firing) => firing.at === at))
  const sentTo = lastSent(agenda, item)?.at ?? -Infinity
  return [...kept, ...skipped].flatMap((firing) => {
    const { at, wall } = firing
    const isMoved = item.series?.exceptions.some((each) => each.instead.length > 0 && isWithin(wall, each))
    const out = skipped.includes(firing) && (isMoved ? 'moved' : 'skipped')
    const state = isDone(item, at) ? 'done' : item.paused ? 'paused' : out || (at <= sentTo ? 'past' : 'coming')
    // A firing from before the series was set or changed never comes.
    if (state === 'coming' && fires(item) && at <= (item.series?.since ?? 0)) return []
    const clock = item.allDay ? '' : clockText(theirTime(at, scene).minute)
    const text = subjectOf(item, scene.userLanguage)
    return {
      id: String(item.id),
      kind: item.kind,
      text,
      at,
      clock,
      stamp: stampText(wall),
      repeats: !!item.series,
      state,
    }
  })
}

/** Five weeks from a Monday. `page` counts such spans from the present one. Days that are over are empty. */
export function calendarOf(state: State, page: number, scene: Scene): { today: string; days: CalendarDay[] } {
  const today = theirTime(scene.at, scene).date
  const monday = addDays(today, page * WEEKS * 7 - ((weekdayOf(today) + 6) % 7))
  const items = standingOrFired(state.agenda, scene.at - DAY, scene).filter(({ kind }) => kind !== 'quiet')
  const days = Array.from({ length: WEEKS * 7 }, (_, ahead) => addDays(monday, ahead)).map((date) => ({
    date,
    occurrences: (date < today ? [] : items)
      .flatMap((item) => occurrencesOn(state, item, date, scene))
      .sort((a, b) => a.at - b.at),
  }))
  return { today, days }
}
