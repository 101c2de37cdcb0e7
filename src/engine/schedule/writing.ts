/** Takes in the days that a model has written ahead, after checking them against the calendar and what has happened. */
import {
  flag,
  list,
  object,
  optional,
  orElse,
  refine,
  type Shape,
  ShapeError,
  text,
  verbatim,
} from '../../base/shape.js'
import { addDays, DAY, daysBetween, instant, weekdayOf } from '../../base/time.js'
import { dateShape, readClock } from '../../base/time-shapes.js'
import { anyLanguage, PATTERNS } from '../../language/patterns.js'
import { FESTIVAL } from '../../language/zh/patterns/festivals.js'
import { fold } from '../../text/fold.js'
import { anything, type ModelJson } from '../../text/model-json.js'
import { isToldIn, likeness } from '../../text/overlap.js'
import { quote } from '../../text/quote.js'
import { festivalIn } from '../../text/time/days.js'
import type { Cited } from '../reflection/part.js'
import { later, type Scene } from '../scene.js'
import { calendarDay } from './calendar.js'
import { dayAround, slotAt } from './clock.js'
import { LONGEST_TRIP, placeOn } from './place.js'
import { type Days, KEPT, type WrittenThread } from './state.js'
import { endOf, isWritten, laterOf, nextEvening, postponed, storiesAround, withThread } from './stories.js'

/** Days are written this far ahead, whenever no more than `left` remain. */
const AHEAD = { days: 4, left: 1 }
/** One is asked for. */
const EVENTS_A_DAY = 2
const LOWS_APART = 7 * DAY
/** From this likeness on, an event is one that she has had already. */
const SAME_EVENT = 0.6
/** `longest` is in days, and so is `toMend`: the time for a new ending, once she has taken one back. */
export const STORIES = { atOnce: 2, leastBeats: 2, longest: 21, toMend: 10 }

/** An event is told on later days too, so it must not say which day it is. */
const TODAY = anyLanguage(({ schedule }) => schedule.opensWithToday)
const AT_WORK = anyLanguage(({ schedule }) => schedule.atWork)
const OFF_WORK = anyLanguage(({ schedule }) => schedule.offWork)
const THE_USER = anyLanguage(({ schedule }) => schedule.theUser)
const ON_FESTIVAL = new RegExp(`^${FESTIVAL}(?!${anyLanguage(({ schedule }) => schedule.festivalAhead).source})`)

const line = (max: number): Shape<string> => refine(text(max, 1), (written) => quote(written, max))
const timeShape = refine(verbatim, (written, path) => {
  const [date, clock] = written.trim().split(/[\sT]+/)
  const minute = readClock(clock)
  if (minute === undefined) throw new ShapeError(path, 'YYYY-MM-DD HH:MM')
  return { date: dateShape.parse(date), minute }
})
const eventShape = object({ at: timeShape, text: line(200), mood: optional(verbatim) }, { open: true })
const beatShape = object(
  { date: dateShape, text: line(200), place: optional(text(30)), choice: optional(flag) },
  { open: true },
)
const storyShape = object(
  { title: line(40), keys: orElse(list(text(30, 2), 10), []), beats: list(beatShape, 8, 1), advice: anything },
  { open: true },
)
const tripShape = object({ place: orElse(text(30), ''), from: dateShape, through: dateShape }, { open: true })
const wishShape = object({ wish: line(60), stands: line(200), done: optional(flag) }, { open: true })

/** The coming dates that have no events yet. None while enough of them are written. */
export function datesToWrite(days: Days, scene: Scene): string[] {
  const today = dayAround(scene).date
  const coming = Array.from({ length: AHEAD.days }, (_, day) => addDays(today, day + 1))
  const unwritten = coming.filter((date) => !isWritten(days, date))
  return coming.length - unwritten.length > AHEAD.left ? [] : unwritten
}

/** She lives far from the user, and what the two did together is not hers to make up. */
export const leavesUserOut = (words: string): boolean => !fold(words).includes('{{') && !THE_USER.test(fold(words))

/** An event must not name another weekday or a festival still to come, nor happen at work on a day off. */
function fitsDate(words: string, date: string, scene: Scene): boolean {
  const plain = fold(words)
  const weekdays = Object.values(PATTERNS).map(({ schedule }) => schedule.openingWeekday(plain))
  const festival = ON_FESTIVAL.test(plain) ? festivalIn(plain, addDays(date, -7)) : undefined
  return (
    weekdays.every((weekday) => weekday < 0 || weekday === weekdayOf(date)) &&
    (festival === undefined || festival <= date) &&
    (calendarDay(date, scene.persona).kind === 'workday' || !AT_WORK.test(plain) || OFF_WORK.test(plain))
  )
}

export const unfinishedStories = (scene: Scene): WrittenThread[] =>
  storiesAround(nextEvening(scene), scene).filter((story) => endOf(story) >= nextEvening(scene))

/** The place of a trip that a model means by a name: 章丘 for 章丘老家. */
const knownPlace = (name: string, { persona, days }: Scene): string | undefined =>
  [...persona.life.trips, ...(days?.trips ?? [])].find(({ place }) => place && name.includes(place))?.place

/** The past is not moved. What was still to happen elsewhere on those days is dropped, or waits if it is a beat. */
export function withTrip(days: Days, answer: ModelJson, scene: Scene): Days {
  const [given] = answer.items('trip', tripShape, 1)
  if (!given) return days
  const { home } = scene.persona.life
  const today = dayAround(scene).date
  const [from, through] = [laterOf(given.from, today), given.through]
  if (through < from || daysBetween(from, through) >= LONGEST_TRIP || !leavesUserOut(given.place)) return days
  const elsewhere = given.place && given.place !== home ? quote(given.place, 30) : undefined
  const place = knownPlace(given.place, scene) ?? elsewhere
  const trips = [...days.trips.filter((old) => old.from < from || old.through > through), { place, from, through }]
  const moved = { ...scene, days: { ...days, trips: trips.slice(-KEPT.trips) } }
  const events = days.events.filter(
    ({ at }) => at <= scene.at || dayAround(scene, at).place === dayAround(moved, at).place,
  )
  return storiesAround(today, scene)
    .filter((story) => endOf(story) >= today)
    .reduce<Days>((now, story) => withThread(now, postponed(story, today, moved)), { ...moved.days, events })
}

/** `wishes` have their own steps, and no event or story may move one. */
export function withEvents(days: Days, answer: ModelJson, wishes: readonly string[], scene: Scene): Days {
  const dates = datesToWrite(days, scene)
  const storyKeys = unfinishedStories(scene).flatMap(({ keys }) => keys)
  const events = [...days.events]
  const written: string[] = []
  for (const event of answer.items('events', eventShape, 20)) {
    const { date, minute } = event.at
    const words = event.text.replace(TODAY, '')
    const at = instant(date, minute, scene.settings.timeZone)
    if (!dates.includes(date) || written.filter((each) => each === date).length >= EVENTS_A_DAY) continue
    if (!words || slotAt(later(scene, at)).id === 'sleep' || !fitsDate(words, date, scene)) continue
    if (!leavesUserOut(words) || storyKeys.some((key) => fold(words).includes(key))) continue
    if (wishes.some(isToldIn(words)) || events.some((each) => likeness(each.words, words) >= SAME_EVENT)) continue
    const mayBeLow = event.mood === 'low' && !events.some((each) => each.mood && Math.abs(each.at - at) < LOWS_APART)
    events.push({ at, words, ...(mayBeLow && { mood: 'low' }) })
    written.push(date)
  }
  const [from] = dates
  const through = written.sort().at(-1)
  if (!from || !through) return days
  const last = days.spans.at(-1)
  const spans =
    last && addDays(last.through, 1) === from
      ? days.spans.with(-1, { from: last.from, through })
      : [...days.spans, { from, through }]
  return { ...days, events: events.slice(-KEPT.events), spans: spans.slice(-KEPT.spans) }
}

interface Bounds {
  readonly wishes: readonly string[]
  /** The titles of the stories of which she has just taken something back. */
  readonly corrected: readonly string[]
}

/** What has happened stays as it is, a story that is over stays over, and no rewriting puts an ending off for long. */
function withStory(days: Days, { title, keys, beats }: WrittenThread, bounds: Bounds, scene: Scene): Days {
  const first = nextEvening(scene)
  const old = storiesAround(first, scene).find((story) => likeness(story.title, title) >= SAME_EVENT)
  const mends = old && bounds.corrected.includes(old.title)
  if (old && endOf(old) < first && !mends) return days
  if (!old && (unfinishedStories(scene).length >= STORIES.atOnce || bounds.wishes.some(isToldIn(`${title} ${keys}`))))
    return days
  const happened = old?.beats.filter(({ date }) => date < first) ?? []
  const coming = beats
    .filter(({ date, words }) => !happened.some((beat) => beat.words === words || beat.date === date))
    .map((beat) => ({ ...beat, date: laterOf(beat.date, first) }))
  const cap = laterOf(addDays(happened[0]?.date ?? first, STORIES.longest), old ? endOf(old) : first)
  const limit = mends ? laterOf(cap, addDays(first, STORIES.toMend)) : cap
  const sound = coming.every(({ date, words }) => date <= limit && leavesUserOut(words))
  // The choice is made, so its story need wait no longer.
  const settled = happened.map((beat) => (coming[0]?.advised ? { ...beat, choice: undefined } : beat))
  const all = [...settled, ...coming]
  const story = postponed({ ...old, title: old?.title ?? title, keys: old?.keys ?? keys, beats: all }, first, scene)
  const whole = story.beats.length === all.length && all.length >= STORIES.leastBeats && all.length <= KEPT.beats
  return sound && whole && coming.length > 0 ? withThread(days, story) : days
}

export const withStories = (before: Days, answer: ModelJson, cited: Cited, bounds: Bounds, scene: Scene): Days =>
  answer.items('threads', storyShape, 3).reduce((days, { title, keys, beats: given, advice }) => {
    const now = { ...scene, days }
    const next = cited(advice).some(({ who }) => who === 'user') && given.find(({ date }) => date >= nextEvening(now))
    const beats = given.map((beat) => ({
      date: beat.date,
      words: beat.text.replace(TODAY, ''),
      place: beat.place === undefined ? placeOn(beat.date, now) : knownPlace(beat.place, now),
      choice: beat.choice,
      advised: beat === next || undefined,
    }))
    return withStory(days, { title, keys: keys.map(fold), beats }, bounds, now)
  }, before)

export function withWish(days: Days, answer: ModelJson, scene: Scene): Days {
  const [given] = answer.items('wish', wishShape, 1)
  if (!given || !leavesUserOut(given.wish + given.stands)) return days
  const old = days.wishes.find(({ wish }) => likeness(wish, given.wish) > 0.5)
  const wishes = [
    ...days.wishes.filter((each) => each !== old),
    { wish: old?.wish ?? given.wish, stands: given.stands, on: scene.date, done: given.done },
  ]
  return { ...days, wishes: wishes.slice(-KEPT.wishes) }
}

export function withPast(days: Days, answer: ModelJson, scene: Scene): Days {
  const [given] = answer.items('past', line(300), 1)
  return given && leavesUserOut(given)
    ? { ...days, past: [...days.past, { words: given, on: scene.date }].slice(-KEPT.past) }
    : days
}
