/** What a reflection is asked of her life: corrections, a trip, her stories, the next days, a wish and her past. */
import { addDays, clockText, daysBetween, localTime } from '../../base/time.js'
import { clip, defuse } from '../../text/quote.js'
import { affectionAt } from '../affection/view.js'
import type { ReflectionPart } from '../reflection/part.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'
import { clauses, expand, joined } from '../turn/frame.js'
import { festivalsOn } from './calendar.js'
import { livedDay } from './clock.js'
import { correctable, labelOf, withCorrections } from './corrections.js'
import { factsOf, isMeal, wishesAt } from './facts.js'
import { nextEvening, threadsAt } from './stories.js'
import { dayLabel, seasonWords, tripWords } from './words.js'
import {
  datesToWrite,
  STORIES,
  unfinishedStories,
  withEvents,
  withPast,
  withStories,
  withTrip,
  withWish,
} from './writing.js'

const PROSE_SHOWN = 2400
const EVENTS_SHOWN = 12
/** The days before a wish may move again, and before she thinks of something more from her past. */
const WISH_RESTS = 14
const PAST = { rests: 10, closeness: 0.3 }
const TOKENS = { day: 70, stories: 600, wish: 70, past: 90 }

/** What there is to write this time, beyond what her own words call for. */
function dueToWrite({ days, bornOn, affection }: State, scene: Scene) {
  const dates = datesToWrite(days, scene)
  const since = (on: string): number => Math.abs(daysBetween(on, scene.date))
  const shipped = scene.persona.life
  // What her author wrote comes first.
  const wishesRunOut = shipped.wishes.every(({ wish, steps }) =>
    wishesAt(bornOn, scene).some((each) => each.wish === wish && (each.done || steps.length === 1)),
  )
  const close = affectionAt(affection, scene).closeness >= PAST.closeness
  const pastRunsOut = since(bornOn) >= PAST.rests * (shipped.past.length + 1)
  return {
    dates,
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
    clauses([herWords(scene).dates.weekday(date), dayLabel(day, scene), ...festivalsOn(date, scene.persona)], scene)
  return joined([date, kind, day.place ?? scene.persona.life.home, slots.join(' / ')], ' ')
}

function context(state: State, asked: ReturnType<typeof dueToWrite>, scene: Scene): string {
  const { reflection } = herWords(scene).schedule
  const { semicolon } = herWords(scene).punctuation
  const some = (lines: readonly string[], frame: (lines: string) => string): string | false =>
    lines.length > 0 && frame(lines.join(semicolon))
  const { home } = scene.persona.life
  const lived = correctable(state, scene).map((each) =>
    joined([labelOf(each), each.date, each.title && `[${each.title}]`, each.shown ?? each.words], ' '),
  )
  const stories = unfinishedStories(scene).map(({ title, beats }) => {
    const coming = beats.filter(({ date }) => date >= nextEvening(scene))
    return reflection.story(title, coming.map(({ date, words }) => `${date} ${words}`).join(semicolon))
  })
  const lately = Array.from({ length: 6 }, (_, back) => factsOf(livedDay(addDays(scene.date, back - 4), scene), scene))
    .flat()
    .flatMap(({ topic, opening }) => (isMeal(topic) ? [] : [opening]))
  const ended = threadsAt(scene).flatMap(({ running, story }) => (running ? [] : [story.title]))
  const wishes = wishesAt(state.bornOn, scene).flatMap(({ wish, done }) => (done ? [] : wish))
  const told = [...scene.persona.life.past, ...state.days.past.map((each) => each.words)]
  const writes = asked.dates.length > 0
  const parts = [
    writes && reflection.who(clip(scene.persona.prose, PROSE_SHOWN)),
    writes && reflection.days(joined([seasonWords(scene), ...asked.dates.map((date) => dayLine(date, scene))], '\n')),
    writes && some(lately.slice(-EVENTS_SHOWN), reflection.lately),
    joined([home && reflection.home(home), tripWords(STORIES.longest, scene)], semicolon),
    lived.length > 0 && reflection.lived(lived.join('\n')),
    ...stories,
    writes && stories.length === 0 && reflection.noStory,
    writes && some(ended, reflection.ended),
    some(wishes, reflection.wishes),
    asked.past && some(told.slice(-EVENTS_SHOWN), reflection.told),
  ]
  return defuse(expand(joined(parts, '\n'), scene))
}

export const lifePart: ReflectionPart = {
  ask(state, scene) {
    const asked = dueToWrite(state, scene)
    if (asked.dates.length + correctable(state, scene).length + unfinishedStories(scene).length === 0) return undefined
    const { reflection } = herWords(scene).schedule
    const { dates, wish, past } = asked
    const instructions = [
      reflection.corrections,
      reflection.trip,
      reflection.threads,
      dates.length > 0 && reflection.events(dates.join(', ')),
      wish && reflection.wish,
      past && reflection.past,
    ]
    return {
      instructions: joined(instructions, '\n'),
      context: context(state, asked, scene),
      tokens: dates.length * TOKENS.day + TOKENS.stories + (wish ? TOKENS.wish : 0) + (past ? TOKENS.past : 0),
    }
  },
  apply(before, answer, cited, scene) {
    const asked = dueToWrite(before, scene)
    const { state, corrected } = withCorrections(before, answer, cited, scene)
    const wishes = wishesAt(state.bornOn, scene).map(({ wish }) => wish)
    let days = withTrip(state.days, answer, { ...scene, days: state.days })
    days = withEvents(days, answer, wishes, { ...scene, days })
    days = withStories(days, answer, cited, { wishes, corrected }, scene)
    if (asked.wish) days = withWish(days, answer, scene)
    if (asked.past) days = withPast(days, answer, scene)
    return days === state.days ? state : { ...state, days }
  },
}
