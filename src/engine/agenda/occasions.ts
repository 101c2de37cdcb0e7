/** The user's big days and the habits that the two share: when each calls for a word from her. */
import { addDays, DAY, HOUR, instant, type LocalTime, MINUTE, weekdayOf } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { KEEP, lastSent } from './items.js'
import { type Agenda, MOST, type Remark } from './state.js'
import { userTime } from './times.js'

const NOON = 12 * 60
/** Good luck is wished `ahead` of a big day's hour, and not within `afterTold` of hearing of it. The rest are minutes of the day. */
const GOOD_LUCK = { ahead: 2 * HOUR, afterTold: 4 * HOUR, earliest: 8 * 60 + 30, eve: 20 * 60 + 30 }
/** An offer that two replies have passed over is not made a third time. */
const MOST_OFFERS = 2
const GOODNIGHTS = { least: 4, within: 7 * DAY, after: 10 * MINUTE, lasts: HOUR }
const WEEKLY = { within: 22 * DAY, sameHour: 120, from: 8 * HOUR, until: HOUR }
const CHECK_IN = { after: 14 * HOUR, sameTalk: HOUR }

interface BigDay {
  readonly id: number
  readonly text: string
  /** When it starts, if that is known. They are busy from then. */
  readonly from?: number
  readonly until: number
  readonly madeAt: number
}

/** Soonest first. */
export const bigDays = ({ items }: Agenda, scene: Scene): BigDay[] =>
  items
    .filter(({ kind, text, at, until = at }) => kind === 'day' && text && scene.at - until < KEEP.bigDay)
    .map(({ id, text, at, until = at, allDay, madeAt }) => ({ id, text, from: allDay ? undefined : at, until, madeAt }))
    .sort((a, b) => a.until - b.until)

/** The subjects of today's big days, whether or not they are over. */
export const bigToday = ({ items }: Agenda, scene: Scene): string[] =>
  items
    .filter(({ kind, at }) => kind === 'day' && userTime(at, scene).date === userTime(scene.at, scene).date)
    .map(({ text }) => text)

export const isBusy = (days: readonly BigDay[], { at }: Scene): boolean =>
  days.some(({ from = Infinity, until }) => from <= at && at < until)

/** The word, unless she has said it or has been offered it often enough. */
const unlessSaid = ({ marks }: Agenda, word: Remark): Remark | undefined =>
  marks.some(({ key, said, offers }) => key === word.key && (said || offers >= MOST_OFFERS)) ? undefined : word

export function markOffered(agenda: Agenda, { key }: Remark, said: boolean): Agenda {
  const offers = (agenda.marks.find((mark) => mark.key === key)?.offers ?? 0) + 1
  const others = agenda.marks.filter((mark) => mark.key !== key)
  return { ...agenda, marks: [...others, { key, offers, said }].slice(-MOST.marks) }
}

/** Two hours ahead; the evening before, if that would be too early; in the morning, if it has no hour. */
function isTimeForGoodLuck({ from, until, madeAt }: BigDay, scene: Scene): boolean {
  const { date, minute } = userTime(from ?? until, scene)
  const at = (time: number, days = 0): number => instant(addDays(date, days), time, scene.userZone)
  const isEarly = (minute - GOOD_LUCK.earliest) * MINUTE < GOOD_LUCK.ahead
  const [opens, closes] =
    from === undefined
      ? [at(GOOD_LUCK.earliest), Math.min(until, at(NOON))]
      : [isEarly ? at(GOOD_LUCK.eve, -1) : from - GOOD_LUCK.ahead, from]
  return opens <= scene.at && scene.at < closes && Math.abs(scene.at - madeAt) >= GOOD_LUCK.afterTold
}

function wordOn(about: 'before' | 'after', { id, text, from, until }: BigDay): Remark {
  return { about, key: `${about} a${id} ${until}`, text, at: from, big: true }
}

/** The word that their big days call for now: good luck first, as it cannot wait, and then the latest outcome. */
export function wordForTheirDay(agenda: Agenda, scene: Scene): Remark | undefined {
  const days = bigDays(agenda, scene)
  return [
    ...days.filter((day) => isTimeForGoodLuck(day, scene)).map((day) => wordOn('before', day)),
    ...days.flatMap((day) => (day.until <= scene.at ? wordOn('after', day) : [])).reverse(),
  ].find((word) => unlessSaid(agenda, word))
}

/** The user has told her how these big days went, so she does not ask. The items stay. */
export const markOutcomeKnown = (agenda: Agenda, isKnown: (day: BigDay) => boolean, scene: Scene): Agenda =>
  bigDays(agenda, scene)
    .filter(isKnown)
    .reduce((now, day) => markOffered(now, wordOn('after', day), true), agenda)

/** The day after a talk that ended badly, if they have not been back since. */
export function checkInWord(agenda: Agenda, troubledAt: number, heardAt: number, scene: Scene): Remark | undefined {
  const isDue = scene.at - troubledAt >= CHECK_IN.after && heardAt - troubledAt < CHECK_IN.sameTalk
  return isDue ? unlessSaid(agenda, { about: 'checkIn', key: `checkIn ${troubledAt}`, text: '' }) : undefined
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
