/** Reflection's part for her own life: the next few days, her running stories, a wish, and something of her past. */
import { list, object, optional, orElse, refine, type Shape, ShapeError, text, verbatim } from '../../base/shape.js'
import { addDays, clockText, dateShape, daysBetween, localTime, readClock } from '../../base/time.js'
import type { ModelJson } from '../../text/model-json.js'
import { likeness } from '../../text/overlap.js'
import { clip, defuse, quote } from '../../text/quote.js'
import { affectionAt } from '../affection/index.js'
import type { ReflectionPart } from '../reflection/part.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { clauses, expand, joined } from '../turn/frame.js'
import { festivalsOn } from './calendar.js'
import { livedDay } from './clock.js'
import { factsOf } from './facts.js'
import { dayAt, isMeal, threadsAt, wishesAt } from './index.js'
import { type Days, KEPT } from './state.js'
import { nextEvening } from './stories.js'
import { dayLabel, lifeWords } from './words.js'
import { datesToWrite, isHerOwn, unfinishedStories, withEvents, withStory } from './writing.js'

const PROSE_SHOWN = 2400
const EVENTS_SHOWN = 12
/** The days before a wish may move again, and before she thinks of something more from her past. */
const WISH_RESTS = 14
const PAST = { rests: 10, closeness: 0.3 }
const TOKENS = { day: 150, stories: 450, wish: 70, past: 90 }

const words = (max: number): Shape<string> => refine(text(max, 1), (written) => quote(written, max))
const timeShape = refine(verbatim, (written, path) => {
  const [date, clock] = written.trim().split(/[\sT]+/)
  const minute = readClock(clock)
  if (minute === undefined) throw new ShapeError(path, 'YYYY-MM-DD HH:MM')
  return { date: dateShape.parse(date), minute }
})
const eventShape = object({ at: timeShape, text: words(200), mood: optional(verbatim) }, { open: true })
const beatShape = object({ date: dateShape, text: words(200) }, { open: true })
const storyShape = object(
  { title: words(40), keys: orElse(list(text(30, 2), 10), []), beats: list(beatShape, 8, 1) },
  { open: true },
)
const wishShape = object({ wish: words(60), stands: words(200) }, { open: true })

/** What there is to write this time. Most reflections have nothing. */
function wanted({ days, bornOn, affection, care }: State, scene: Scene) {
  const dates = datesToWrite(days, scene)
  const since = (on: string): number => Math.abs(daysBetween(on, scene.date))
  const shipped = scene.persona.life
  // What her author wrote comes first.
  const wishesRunOut = shipped.wishes.every(({ wish, steps }) =>
    wishesAt(bornOn, scene).some((each) => each.wish === wish && each.stands === steps.at(-1)),
  )
  const close = affectionAt(affection, scene, { minor: care.minor }).closeness >= PAST.closeness
  const pastRunsOut = since(bornOn) >= PAST.rests * (shipped.past.length + 1)
  return {
    dates,
    stories: dates.length > 0 || days.discussed.length > 0,
    wish: dates.length > 0 && wishesRunOut && days.wishes.every(({ on }) => since(on) >= WISH_RESTS),
    past: dates.length > 0 && close && pastRunsOut && days.past.every(({ on }) => since(on) >= PAST.rests),
  }
}

function dayLine(date: string, scene: Scene): string {
  const day = livedDay(date, scene)
  const slots = day.slots
    .slice(1)
    .map(({ startsAt, doing }) => `${clockText(localTime(startsAt, scene.settings.timeZone).minute)} ${doing}`)
  const kind =
    scene.persona.routine.daysOff &&
    clauses([lifeWords(scene).weekday(date), dayLabel(day, scene), ...festivalsOn(date, scene.persona)], scene)
  return joined([date, kind, slots.join(' / ')], ' ')
}

function context(state: State, asked: ReturnType<typeof wanted>, scene: Scene): string {
  const { reflection, semicolon } = lifeWords(scene)
  const some = (lines: readonly string[], frame: (lines: string) => string): string | false =>
    lines.length > 0 && frame(lines.join(semicolon))
  const first = nextEvening(scene)
  const stories = unfinishedStories(scene).map(({ title, beats }) => {
    const listed = (past: boolean): string =>
      beats
        .filter(({ date }) => date < first === past)
        .map(({ date, words }) => `${date} ${words}`)
        .join(semicolon) || '-'
    return reflection.story(title, listed(true), listed(false))
  })
  const lately = Array.from({ length: 6 }, (_, back) => factsOf(livedDay(addDays(scene.date, back - 4), scene), scene))
    .flat()
    .flatMap(({ topic, opening }) => (isMeal(topic) ? [] : [opening]))
  const ended = threadsAt(scene).flatMap(({ running, story }) => (running ? [] : [story.title]))
  const wishes = wishesAt(state.bornOn, scene).map(({ wish, stands }) => lifeWords(scene).wish(wish, stands))
  const told = [...scene.persona.life.past, ...state.days.past.map((each) => each.words)]
  const writes = asked.dates.length > 0
  const parts = [
    writes && reflection.who(clip(scene.persona.prose, PROSE_SHOWN)),
    writes && reflection.days(joined([dayAt(scene).season, ...asked.dates.map((date) => dayLine(date, scene))], '\n')),
    writes && some(lately.slice(-EVENTS_SHOWN), reflection.lately),
    ...stories,
    some(ended, reflection.ended),
    writes && some(wishes, reflection.wishes),
    asked.past && some(told.slice(-EVENTS_SHOWN), reflection.told),
  ]
  return defuse(expand(joined(parts, '\n'), scene))
}

function withWish(days: Days, answer: ModelJson, scene: Scene): Days {
  const [given] = answer.items('wish', wishShape, 1)
  if (!given || !isHerOwn(given.wish + given.stands)) return days
  const old = days.wishes.find(({ wish }) => likeness(wish, given.wish) > 0.5)
  const wishes = [
    ...days.wishes.filter((each) => each !== old),
    { wish: old?.wish ?? given.wish, stands: given.stands, on: scene.date },
  ]
  return { ...days, wishes: wishes.slice(-KEPT.wishes) }
}

function withPast(days: Days, answer: ModelJson, scene: Scene): Days {
  const [given] = answer.items('past', words(300), 1)
  return given && isHerOwn(given)
    ? { ...days, past: [...days.past, { words: given, on: scene.date }].slice(-KEPT.past) }
    : days
}

export const lifePart: ReflectionPart = {
  ask(state, scene) {
    const asked = wanted(state, scene)
    if (!asked.stories) return undefined
    const { reflection } = lifeWords(scene)
    const { dates, wish, past } = asked
    const instructions = [
      dates.length > 0 && reflection.events(dates.join(', ')),
      reflection.threads,
      wish && reflection.wish,
      past && reflection.past,
    ]
    return {
      instructions: joined(instructions, '\n'),
      context: context(state, asked, scene),
      tokens: dates.length * TOKENS.day + TOKENS.stories + (wish ? TOKENS.wish : 0) + (past ? TOKENS.past : 0),
    }
  },
  apply(state, answer, _, scene) {
    const asked = wanted(state, scene)
    let days: Days = state.days.discussed.length > 0 ? { ...state.days, discussed: [] } : state.days
    const events = answer.items('events', eventShape, 20).map(({ at, text, mood }) => ({
      ...at,
      words: text,
      low: mood === 'low',
    }))
    days = withEvents(days, events, scene)
    for (const { title, keys, beats } of answer.items('threads', storyShape, 3))
      days = withStory(days, { title, keys, beats: beats.map(({ date, text }) => ({ date, words: text })) }, scene)
    if (asked.wish) days = withWish(days, answer, scene)
    if (asked.past) days = withPast(days, answer, scene)
    return days === state.days ? state : { ...state, days }
  },
}
