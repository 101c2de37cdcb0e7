/** What a reflection is asked to write of her life: the next days, her stories, a wish, and something of her past. */
import { addDays, clockText, daysBetween, localTime } from '../../base/time.js'
import { clip, defuse } from '../../text/quote.js'
import { affectionAt } from '../affection/view.js'
import type { ReflectionPart } from '../reflection/part.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'
import { clauses, expand, joined } from '../turn/frame.js'
import { festivalsOn } from './calendar.js'
import { livedDay } from './clock.js'
import { factsOf, isMeal, wishesAt } from './facts.js'
import { nextEvening, threadsAt } from './stories.js'
import { dayLabel, seasonWords } from './words.js'
import { datesToWrite, unfinishedStories, withEvents, withPast, withStories, withWish } from './writing.js'

const PROSE_SHOWN = 2400
const EVENTS_SHOWN = 12
/** The days before a wish may move again, and before she thinks of something more from her past. */
const WISH_RESTS = 14
const PAST = { rests: 10, closeness: 0.3 }
const TOKENS = { day: 150, stories: 450, wish: 70, past: 90 }

/** What there is to write this time. Most reflections have nothing. */
function dueToWrite({ days, bornOn, affection }: State, scene: Scene) {
  const dates = datesToWrite(days, scene)
  const since = (on: string): number => Math.abs(daysBetween(on, scene.date))
  const shipped = scene.persona.life
  // What her author wrote comes first.
  const wishesRunOut = shipped.wishes.every(({ wish, steps }) =>
    wishesAt(bornOn, scene).some((each) => each.wish === wish && each.stands === steps.at(-1)),
  )
  const close = affectionAt(affection, scene).closeness >= PAST.closeness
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
    clauses([herWords(scene).dates.weekday(date), dayLabel(day, scene), ...festivalsOn(date, scene.persona)], scene)
  return joined([date, kind, slots.join(' / ')], ' ')
}

function context(state: State, asked: ReturnType<typeof dueToWrite>, scene: Scene): string {
  const { reflection, wish: wishWords } = herWords(scene).schedule
  const { semicolon } = herWords(scene).punctuation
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
  const wishes = wishesAt(state.bornOn, scene).map(({ wish, stands }) => wishWords(wish, stands))
  const told = [...scene.persona.life.past, ...state.days.past.map((each) => each.words)]
  const writes = asked.dates.length > 0
  const parts = [
    writes && reflection.who(clip(scene.persona.prose, PROSE_SHOWN)),
    writes && reflection.days(joined([seasonWords(scene), ...asked.dates.map((date) => dayLine(date, scene))], '\n')),
    writes && some(lately.slice(-EVENTS_SHOWN), reflection.lately),
    ...stories,
    some(ended, reflection.ended),
    writes && some(wishes, reflection.wishes),
    asked.past && some(told.slice(-EVENTS_SHOWN), reflection.told),
  ]
  return defuse(expand(joined(parts, '\n'), scene))
}

export const lifePart: ReflectionPart = {
  ask(state, scene) {
    const asked = dueToWrite(state, scene)
    if (!asked.stories) return undefined
    const { reflection } = herWords(scene).schedule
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
    const asked = dueToWrite(state, scene)
    let days = state.days.discussed.length > 0 ? { ...state.days, discussed: [] } : state.days
    days = withStories(withEvents(days, answer, scene), answer, scene)
    if (asked.wish) days = withWish(days, answer, scene)
    if (asked.past) days = withPast(days, answer, scene)
    return days === state.days ? state : { ...state, days }
  },
}
