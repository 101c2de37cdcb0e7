/** The agenda as the user sees it: as a list, and as a calendar. */
import { addDays, clockText, DAY, instant, stampText, weekdayOf } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import type { Language } from '../../language/phrase.js'
import type { Scene } from '../scene.js'
import { userWords } from '../scene.js'
import type { State } from '../state.js'
import { firings, firstOf, isWithin, wallFor, withoutExceptions } from './firings.js'
import { fires, isDone, lastSent, listedAt, openOrSentSince, soonestFirst } from './items.js'
import { type Agenda, type Item, type ItemKind, MOST } from './state.js'
import { userTime } from './times.js'
import { historyWords, termsWords, whenWords } from './timing-words.js'
import { sourceOf } from './transfer.js'

const WEEKS = 5
/** Of one item in one day of the calendar. A rule may fire every minute. */
const MOST_A_DAY = 24

export interface AgendaEntry {
  readonly id: string
  readonly kind: ItemKind
  readonly text: string
  /** When it next fires, is repeated or begins, in epoch milliseconds. For a paused one, when it would. */
  readonly at: number
  readonly until?: number
  readonly allDay?: boolean
  /** Its time or its whole schedule, and its kind, in the user's language. */
  readonly when: string
  readonly label: string
  /** For a series, `at` in words. */
  readonly next?: string
  /** The local times that `rrule` repeats, up to `end`. */
  readonly start: readonly string[]
  readonly rrule?: string
  readonly end?: string
  readonly zone?: string
  readonly paused?: boolean
  /** The minutes after which a firing is repeated until it is confirmed. */
  readonly again?: number
  /** In words, whether its latest firings were confirmed, oldest first. */
  readonly history?: readonly string[]
  /** The message that asked for it. */
  readonly source?: string
}

export const subjectOf = ({ kind, text }: Item, language: Language): string =>
  text || WORDS[language].agenda.untitled[kind]

export function agendaEntry(state: State, item: Item, scene: Scene): AgendaEntry {
  const { id, kind, until, allDay, series, zone, paused, again } = item
  const language = scene.userLanguage
  const at = listedAt(state.agenda, item, scene)
  const history = historyWords(state.agenda, item, MOST.history, language, scene)
  const entry = {
    id: String(id),
    kind,
    text: subjectOf(item, language),
    at,
    until,
    allDay,
    when: whenWords(item, language, scene) + termsWords(item, language, scene),
    label: WORDS[language].agenda.labels[kind],
    next: series && !paused ? whenWords({ at }, language, scene) : undefined,
    start: (series?.starts ?? [wallFor(item, scene, item.at)]).map(stampText),
    rrule: series?.rrule,
    end: series?.until === undefined ? undefined : stampText(series.until),
    zone,
    paused,
    again,
    history: history.length > 0 ? history : undefined,
    source: sourceOf(state, item, scene)?.text,
  } satisfies AgendaEntry
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined)) as typeof entry
}

/** Soonest first. */
export const agendaOf = (state: State, scene: Scene): AgendaEntry[] =>
  soonestFirst(state.agenda, scene).map((item) => agendaEntry(state, item, scene))

/** When the next item after now fires or begins, for a caller that needs no words. */
export const nextOnAgenda = ({ agenda }: State, scene: Scene): number | undefined =>
  soonestFirst(agenda, scene)
    .map((item) => listedAt(agenda, item, scene))
    .find((at) => at > scene.at)

/** What a list of reminders must say of itself. */
export const agendaCaveat = (scene: Scene): string => userWords(scene).agenda.caveat

interface Occurrence extends Pick<AgendaEntry, 'id' | 'kind' | 'text' | 'at'> {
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

function occurrencesOn(agenda: Agenda, item: Item, date: string, scene: Scene): Occurrence[] {
  const { id, kind, series } = item
  const [from = 0, to = 0] = [date, addDays(date, 1)].map((day) => instant(day, 0, scene.userZone) - 1)
  const within = (timing: Item) => firstOf(firings(timing, scene, from, to), MOST_A_DAY)
  const kept = within(item)
  const leftOut = within(withoutExceptions(item)).filter(({ at }) => !kept.some((firing) => firing.at === at))
  const sentTo = lastSent(agenda, item)?.at ?? -Infinity
  const text = subjectOf(item, scene.userLanguage)
  return [...kept, ...leftOut].flatMap((firing) => {
    const { at, wall } = firing
    const isMoved = series?.exceptions.some((each) => each.instead.length > 0 && isWithin(wall, each))
    const out = leftOut.includes(firing) && (isMoved ? 'moved' : 'skipped')
    const state = isDone(item, at) ? 'done' : item.paused ? 'paused' : out || (at <= sentTo ? 'past' : 'coming')
    // A firing from before the series was set or changed never comes.
    if (state === 'coming' && fires(item) && at <= (series?.since ?? 0)) return []
    const clock = item.allDay ? '' : clockText(userTime(at, scene).minute)
    return { id: String(id), kind, text, at, clock, stamp: stampText(wall), repeats: !!series, state }
  })
}

/** Five weeks from a Monday. `page` counts such spans from the present one. Days that are over are empty. */
export function calendarOf({ agenda }: State, page: number, scene: Scene): { today: string; days: CalendarDay[] } {
  const today = userTime(scene.at, scene).date
  const monday = addDays(today, page * WEEKS * 7 - ((weekdayOf(today) + 6) % 7))
  const items = openOrSentSince(agenda, scene.at - DAY, scene).filter(
    ({ kind }) => kind !== 'quiet' && kind !== 'worry',
  )
  const days = Array.from({ length: WEEKS * 7 }, (_, ahead) => addDays(monday, ahead)).map((date) => ({
    date,
    occurrences: (date < today ? [] : items)
      .flatMap((item) => occurrencesOn(agenda, item, date, scene))
      .sort((a, b) => a.at - b.at),
  }))
  return { today, days }
}
