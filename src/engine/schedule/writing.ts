/** Takes in the days that a model has written ahead, after checking them against the calendar and what has happened. */
import { addDays, DAY, daysBetween, instant, weekdayOf } from '../../base/time.js'
import { likeness } from '../../text/overlap.js'
import { fold } from '../../text/script.js'
import { FESTIVAL, festivalIn } from '../../text/time/festivals.js'
import { later, type Scene } from '../scene.js'
import { calendarDay } from './calendar.js'
import { dayAround, slotAt } from './clock.js'
import { type Days, KEPT, type WrittenThread } from './state.js'
import { endOf, isWritten, nextEvening, storiesAround, withThread } from './stories.js'

/** Days are written this far ahead, whenever no more than `left` remain. */
const AHEAD = { days: 4, left: 1 }
const EVENTS_A_DAY = 3
const LOWS_APART = 7 * DAY
/** From this likeness on, an event is one that she has had already. */
const SAME_EVENT = 0.6
const STORIES = { atOnce: 2, leastBeats: 2, longest: 21, mayRunOver: 3 }

/** An event is told on later days too, so it must not say which day it is. */
const TODAY = /^(?:今天|今儿|刚才|刚刚|today|just now)[,，\s]*/i
const AT_WORK = /^(?!.*(?:不用|没|不)上班).*(?:工位|办公室|打卡|食堂|上班|下班|\bat (?:work|the office|my desk)\b)/
const WEEKDAY = /^(?:周|星期|礼拜)([日一二三四五六])/
/** She lives far from the user, and what the two did together is not hers to make up. */
const THE_USER = /\{\{|对方|用户|[跟和陪给]你|\bthe user\b|\bwith you\b/

export interface Proposed {
  readonly date: string
  readonly words: string
}

/** None while enough is written. A span that lies far ahead was written by a clock that has since been corrected. */
export function datesToWrite(days: Days, scene: Scene): string[] {
  const today = dayAround(scene.at, scene).date
  const coming = Array.from({ length: AHEAD.days }, (_, day) => addDays(today, day + 1))
  const unwritten = coming.filter((date) => !isWritten(days, date))
  return coming.length - unwritten.length > AHEAD.left ? [] : unwritten
}

export const isHerOwn = (words: string): boolean => !THE_USER.test(fold(words))

function fitsItsDay({ date, words }: Proposed, scene: Scene): boolean {
  const plain = fold(words)
  const weekday = WEEKDAY.exec(plain)?.[1]
  const festival = new RegExp(`^${FESTIVAL}(?![前快])`).test(plain) ? festivalIn(plain, addDays(date, -7)) : undefined
  return (
    isHerOwn(words) &&
    (weekday === undefined || '日一二三四五六'[weekdayOf(date)] === weekday) &&
    (festival === undefined || festival <= date) &&
    (calendarDay(date, scene.persona).kind === 'workday' || !AT_WORK.test(plain))
  )
}

export const unfinishedStories = (scene: Scene): WrittenThread[] =>
  storiesAround(nextEvening(scene), scene).filter(
    (story) =>
      endOf(story) >= nextEvening(scene) && daysBetween(scene.date, story.beats[0]?.date ?? '') <= STORIES.longest,
  )

export function withEvents(
  days: Days,
  proposed: readonly (Proposed & { minute: number; low: boolean })[],
  scene: Scene,
): Days {
  const dates = datesToWrite(days, scene)
  const storyKeys = unfinishedStories(scene).flatMap(({ keys }) => keys)
  const events = [...days.events]
  const written: string[] = []
  for (const { date, minute, low, words: said } of proposed) {
    const words = said.replace(TODAY, '')
    const at = instant(date, minute, scene.settings.timeZone)
    if (!dates.includes(date) || written.filter((each) => each === date).length >= EVENTS_A_DAY) continue
    if (!words || slotAt(later(scene, at)).id === 'sleep' || !fitsItsDay({ date, words }, scene)) continue
    if (storyKeys.some((key) => fold(words).includes(key))) continue
    if (events.some((each) => likeness(each.words, words) >= SAME_EVENT)) continue
    const mayBeLow = low && !events.some((each) => each.mood && Math.abs(each.at - at) < LOWS_APART)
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

/** What has happened stays as it is, a story that is over stays over, and no rewriting puts an ending off for long. */
export function withStory(
  days: Days,
  { title, keys, beats }: Pick<WrittenThread, 'title' | 'keys' | 'beats'>,
  outer: Scene,
): Days {
  const scene = { ...outer, days }
  const first = nextEvening(scene)
  const old = storiesAround(first, scene).find(
    (story) => story.title === title || likeness(story.title, title) >= SAME_EVENT,
  )
  if (old ? endOf(old) < first : unfinishedStories(scene).length >= STORIES.atOnce) return days
  const happened = old?.beats.filter(({ date }) => date < first) ?? []
  const coming = beats.filter(
    ({ date, words }) => !happened.some((beat) => beat.words === words || (date < first && beat.date === date)),
  )
  const cap = addDays(happened[0]?.date ?? first, STORIES.longest)
  const latest = old ? ([cap, addDays(endOf(old), STORIES.mayRunOver)].sort()[0] ?? cap) : cap
  const limit = old && endOf(old) > latest ? endOf(old) : latest
  const sound = coming.every(
    (beat, index) =>
      first <= beat.date && beat.date <= limit && beat.date > (coming[index - 1]?.date ?? '') && isHerOwn(beat.words),
  )
  const all = [...happened, ...coming.map(({ date, words }) => ({ date, words: words.replace(TODAY, '') }))]
  if (!sound || coming.length === 0 || all.length < STORIES.leastBeats || all.length > KEPT.beats) return days
  return withThread(days, { ...old, title: old?.title ?? title, keys: old?.keys ?? keys.map(fold), beats: all })
}
