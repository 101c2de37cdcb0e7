/** The user's big days and worries, and the habits that the two share: when each calls for a word from her. */
import { addDays, DAY, HOUR, instant, type LocalTime, MINUTE, weekdayOf } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { isSpent, KEEP, lastSent, openItems, worryKey } from './items.js'
import { quietHoursOf } from './outreach.js'
import { type Agenda, type Item, MOST, type Remark } from './state.js'
import { userTime } from './times.js'

const NOON = 12 * 60
/** Good luck is wished `ahead` of a big day's hour, and not within `afterTold` of hearing of it. */
const GOOD_LUCK = { ahead: 2 * HOUR, afterTold: 4 * HOUR, withNoHour: 8 * 60 + 30 }
/** The minute at which the evening before it begins, at least `beforeQuiet` ahead of the quiet hours, and that of its end. */
const EVE = { from: 20 * 60 + 30, beforeQuiet: 90, until: 4 * 60 }
const GOODNIGHTS = { least: 4, within: 7 * DAY, after: 10 * MINUTE, lasts: HOUR }
const WEEKLY = { within: 22 * DAY, sameHour: 120, from: 8 * HOUR, until: HOUR }

interface BigDay {
  readonly id: number
  readonly text: string
  readonly at: number
  readonly allDay?: boolean
  /** When it starts, if that is known. They are busy from then. */
  readonly from?: number
  readonly until: number
  readonly madeAt: number
}

/** Soonest first. */
export const bigDays = ({ items }: Agenda, scene: Scene): BigDay[] =>
  items
    .filter(({ kind, text, at, until = at }) => kind === 'day' && text && scene.at - until < KEEP.bigDay)
    .map(({ id, text, at, until = at, allDay, madeAt }) => ({
      id,
      text,
      at,
      allDay,
      from: allDay ? undefined : at,
      until,
      madeAt,
    }))
    .sort((a, b) => a.until - b.until)

/** The subjects of today's big days, whether or not they are over. */
export const bigToday = ({ items }: Agenda, scene: Scene): string[] =>
  items
    .filter(({ kind, at }) => kind === 'day' && userTime(at, scene).date === userTime(scene.at, scene).date)
    .map(({ text }) => text)

/** Whether a big day begins today or tomorrow, or ends today. */
export function isNearBigDay(agenda: Agenda, scene: Scene): boolean {
  const today = userTime(scene.at, scene).date
  return bigDays(agenda, scene).some(({ at, until }) =>
    [at - DAY, at, until].some((time) => userTime(time, scene).date === today),
  )
}

export const isBusy = (days: readonly BigDay[], { at }: Scene): boolean =>
  days.some(({ from = Infinity, until }) => from <= at && at < until)

export const unlessSaid = (agenda: Agenda, word: Remark): Remark | undefined =>
  isSpent(agenda, word.key) ? undefined : word

export function markOffered(agenda: Agenda, key: string, said: boolean): Agenda {
  const offers = (agenda.marks.find((mark) => mark.key === key)?.offers ?? 0) + 1
  const others = agenda.marks.filter((mark) => mark.key !== key)
  return { ...agenda, marks: [...others, { key, offers, said }].slice(-MOST.marks) }
}

/** Good luck is wished on the evening before. If it was not, then two hours ahead, or in the morning if there is no hour. */
function goodLuck(day: BigDay, scene: Scene): Remark | undefined {
  const { from, until, madeAt } = day
  if (Math.abs(scene.at - madeAt) < GOOD_LUCK.afterTold || scene.at >= (from ?? until)) return undefined
  const { date } = userTime(day.at, scene)
  const at = (minute: number, days = 0): number => instant(addDays(date, days), minute, scene.userZone)
  const [quiet] = quietHoursOf(scene)
  const evening = quiet > NOON ? Math.min(EVE.from, quiet - EVE.beforeQuiet) : EVE.from
  if (at(evening, -1) <= scene.at && scene.at < at(EVE.until)) return { ...wordOn('before', day), eve: true }
  const isTime =
    from === undefined
      ? at(GOOD_LUCK.withNoHour) <= scene.at && scene.at < at(NOON)
      : scene.at >= from - GOOD_LUCK.ahead
  return isTime ? wordOn('before', day) : undefined
}

function wordOn(about: 'before' | 'after', { id, text, at, allDay, until }: BigDay): Remark {
  return { about, key: `${about} a${id} ${until}`, text, at, allDay, big: true }
}

/** The word that their big days call for now: good luck first, as it cannot wait, and then the latest outcome. */
export function wordForTheirDay(agenda: Agenda, scene: Scene): Remark | undefined {
  const days = bigDays(agenda, scene)
  return [
    ...days.flatMap((day) => goodLuck(day, scene) ?? []),
    ...days.flatMap((day) => (day.until <= scene.at ? wordOn('after', day) : [])).reverse(),
  ].find((word) => unlessSaid(agenda, word))
}

/** The user has told her how these big days went, so she does not ask. The items stay. */
export const markOutcomeKnown = (agenda: Agenda, isKnown: (day: BigDay) => boolean, scene: Scene): Agenda =>
  bigDays(agenda, scene)
    .filter(isKnown)
    .reduce((now, day) => markOffered(now, wordOn('after', day).key, true), agenda)

/** The oldest worry that it is time to ask after. */
export function worryWord(agenda: Agenda, scene: Scene): Remark | undefined {
  const isDue = ({ kind, text, at }: Item): boolean => kind === 'worry' && text !== '' && at <= scene.at
  const [item] = openItems({ ...agenda, items: agenda.items.filter(isDue) }, scene)
  return item && { about: 'worry', key: worryKey(item), text: item.text, at: item.madeAt, allDay: true }
}

/** A night is counted from noon to noon. */
const nightOf = (at: number, scene: Scene): LocalTime => userTime(at - NOON * MINUTE, scene)

export function recordGoodnight(agenda: Agenda, scene: Scene): Agenda {
  const others = agenda.goodnights.filter((at) => nightOf(at, scene).date !== nightOf(scene.at, scene).date)
  return { ...agenda, goodnights: [...others, scene.at].slice(-MOST.goodnights) }
}

/** They say goodnight most nights, and tonight their usual time has passed without one. */
export function goodnightWord(agenda: Agenda, scene: Scene): Remark | undefined {
  const lately = agenda.goodnights.filter((at) => at <= scene.at && scene.at - at < GOODNIGHTS.within)
  if (lately.length < GOODNIGHTS.least) return undefined
  const nights = lately.map((at) => nightOf(at, scene))
  const tonight = nightOf(scene.at, scene)
  const median = nights.map(({ minute }) => minute).sort((a, b) => a - b)[nights.length >> 1] ?? 0
  const past = (tonight.minute - median) * MINUTE
  const isDue = past >= GOODNIGHTS.after && past < GOODNIGHTS.lasts && nights.every(({ date }) => date !== tonight.date)
  return isDue ? unlessSaid(agenda, { about: 'goodnight', key: `goodnight ${tonight.date}`, text: '' }) : undefined
}

/** A promise that was kept on this weekday and at about this hour in two recent weeks, and is not yet made for today. */
export function weeklyWord(agenda: Agenda, scene: Scene): Remark | undefined {
  const today = userTime(scene.at, scene).date
  const promises = [...agenda.past, ...agenda.items]
    .filter(({ kind, at }) => kind === 'promise' && Math.abs(scene.at - at) < WEEKLY.within)
    .map((item) => ({ item, ...userTime(item.at, scene) }))
  if (promises.some(({ date }) => date === today)) return undefined
  const kept = promises
    .filter(({ item }) => ('kept' in item ? item.kept : lastSent(agenda, item)))
    .filter(({ date }) => date < today && weekdayOf(date) === weekdayOf(today))
  const last = kept.at(-1)
  if (!last || !kept.some(({ date, minute }) => date < last.date && Math.abs(minute - last.minute) <= WEEKLY.sameHour))
    return undefined
  const at = instant(today, last.minute, scene.userZone)
  const isDue = at - WEEKLY.from <= scene.at && scene.at < at - WEEKLY.until
  return isDue ? unlessSaid(agenda, { about: 'weekly', key: `weekly ${today}`, text: last.item.text, at }) : undefined
}
