/** The days that matter to them, and what the two do by habit: when each calls for a word. */
import { addDays, DAY, daysBetween, HOUR, instant, MINUTE, weekdayOf } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { DAY_KEEPS, lastSent } from './items.js'
import { type Agenda, MOST, type Word } from './state.js'
import { theirTime } from './times.js'

const BEFORE = { hours: 2 * HOUR, earliestMinute: 8 * 60 + 30, eve: 20 * 60 + 30, lastMinute: 12 * 60 }
/** What they have only just told her has had its good luck already. */
const JUST_TOLD = 4 * HOUR
/** An offer that two replies have passed over is not made a third time. */
const MOST_OFFERS = 2
const GOODNIGHTS = { least: 4, within: 7 * DAY, after: 10 * MINUTE, lasts: HOUR }
const WEEKLY = { within: 22 * DAY, sameHour: 120, from: 8 * HOUR, until: HOUR }
const CHECK_IN = { after: 14 * HOUR, sameTalk: HOUR }
const NOON = 12 * 60

/** A big day of theirs. */
export interface Happening {
  readonly id: number
  readonly text: string
  /** When it starts, if that is known. They are busy from then. */
  readonly from?: number
  readonly until: number
  readonly toldAt: number
}

/** Soonest first. */
export const happenings = ({ items }: Agenda, scene: Scene): Happening[] =>
  items
    .filter(({ kind, text }) => kind === 'day' && text)
    .map(({ id, text, at, until = at, allDay, madeAt }) => ({
      id,
      text,
      from: allDay ? undefined : at,
      until,
      toldAt: madeAt,
    }))
    .filter(({ until }) => scene.at - until < DAY_KEEPS)
    .sort((a, b) => a.until - b.until)

/** What is big for them today, whether or not it is over. */
export function bigToday(agenda: Agenda, scene: Scene): string[] {
  const today = theirTime(scene.at, scene).date
  return agenda.items
    .filter(({ kind, at }) => kind === 'day' && theirTime(at, scene).date === today)
    .map(({ text }) => text)
}

export const isBusy = (all: readonly Happening[], { at }: Scene): boolean =>
  all.some(({ from, until }) => from !== undefined && from <= at && at < until)

const isOpen = (agenda: Agenda, key: string): boolean =>
  !agenda.marks.some((mark) => mark.key === key && (mark.said || mark.offers >= MOST_OFFERS))

/** Two hours ahead; the evening before, if that would be too early; in the morning, if it has no hour. */
function isEve({ from, until, toldAt }: Happening, scene: Scene): boolean {
  const { date, minute } = theirTime(from ?? until, scene)
  const at = (day: string, time: number): number => instant(day, time, scene.userZone)
  const early = minute * MINUTE - BEFORE.hours < BEFORE.earliestMinute * MINUTE
  const opens =
    from === undefined
      ? at(date, BEFORE.earliestMinute)
      : early
        ? at(addDays(date, -1), BEFORE.eve)
        : from - BEFORE.hours
  return (
    opens <= scene.at &&
    scene.at < (from ?? Math.min(until, at(date, BEFORE.lastMinute))) &&
    Math.abs(scene.at - toldAt) >= JUST_TOLD
  )
}

const wordOn = (about: 'before' | 'after', { id, text, from, until }: Happening): Word => ({
  about,
  key: `${about} a${id} ${until}`,
  text,
  at: from,
  big: true,
})

/** The word that their days call for now: good luck first, as it cannot wait, and then the latest outcome. */
export function wordForTheirDay(agenda: Agenda, scene: Scene): Word | undefined {
  const all = happenings(agenda, scene)
  return [
    ...all.filter((each) => isEve(each, scene)).map((each) => wordOn('before', each)),
    ...all.flatMap((each) => (each.until <= scene.at ? wordOn('after', each) : [])).reverse(),
  ].find(({ key }) => isOpen(agenda, key))
}

export function offered(agenda: Agenda, { key }: Word, said: boolean): Agenda {
  const offers = (agenda.marks.find((mark) => mark.key === key)?.offers ?? 0) + 1
  return {
    ...agenda,
    marks: [...agenda.marks.filter((mark) => mark.key !== key), { key, offers, said }].slice(-MOST.marks),
  }
}

/** They have told her how these big days went, so she does not ask. The items stay. */
export const toldOf = (agenda: Agenda, isTold: (day: Happening) => boolean, scene: Scene): Agenda =>
  happenings(agenda, scene)
    .filter(isTold)
    .reduce((now, day) => offered(now, wordOn('after', day), true), agenda)

/** The day after a talk that ended badly, if they have not been back since. */
export function checkInWord(agenda: Agenda, troubledAt: number, heardAt: number, scene: Scene): Word | undefined {
  const key = `checkIn ${troubledAt}`
  const due = scene.at - troubledAt >= CHECK_IN.after && heardAt - troubledAt < CHECK_IN.sameTalk
  return due && isOpen(agenda, key) ? { about: 'checkIn', key, text: '' } : undefined
}

/** A night is counted from noon to noon. */
const nightOf = (at: number, scene: Scene): { date: string; minute: number } => theirTime(at - NOON * MINUTE, scene)

export function hearGoodnight(agenda: Agenda, scene: Scene): Agenda {
  const others = agenda.goodnights.filter((at) => nightOf(at, scene).date !== nightOf(scene.at, scene).date)
  return { ...agenda, goodnights: [...others, scene.at].slice(-MOST.goodnights) }
}

/** They say goodnight most nights, and tonight their usual time has passed without one. */
export function goodnightWord(agenda: Agenda, scene: Scene): Word | undefined {
  const lately = agenda.goodnights.filter((at) => at <= scene.at && scene.at - at < GOODNIGHTS.within)
  if (lately.length < GOODNIGHTS.least) return undefined
  const nights = lately.map((at) => nightOf(at, scene))
  const tonight = nightOf(scene.at, scene)
  const usual = nights.map(({ minute }) => minute).sort((a, b) => a - b)[nights.length >> 1] ?? 0
  const past = (tonight.minute - usual) * MINUTE
  const key = `goodnight ${tonight.date}`
  const due = past >= GOODNIGHTS.after && past < GOODNIGHTS.lasts && nights.every(({ date }) => date !== tonight.date)
  return due && isOpen(agenda, key) ? { about: 'goodnight', key, text: '' } : undefined
}

/** A promise that was kept on this weekday and at about this hour in two recent weeks, and is not yet made for today. */
export function weeklyWord(agenda: Agenda, scene: Scene): Word | undefined {
  const today = theirTime(scene.at, scene).date
  const promises = [...agenda.past, ...agenda.items.map((item) => ({ ...item, kept: !!lastSent(agenda, item) }))]
    .filter(({ kind, at }) => kind === 'promise' && Math.abs(scene.at - at) < WEEKLY.within)
    .map((item) => ({ ...item, ...theirTime(item.at, scene) }))
  if (promises.some(({ date }) => date === today)) return undefined
  const kept = promises.filter(({ kept, date }) => kept && date < today && weekdayOf(date) === weekdayOf(today))
  const last = kept.at(-1)
  if (
    !last ||
    !kept.some(
      ({ date, minute }) => daysBetween(date, last.date) > 0 && Math.abs(minute - last.minute) <= WEEKLY.sameHour,
    )
  )
    return undefined
  const at = instant(today, last.minute, scene.userZone)
  const key = `weekly ${today}`
  const due = at - WEEKLY.from <= scene.at && scene.at < at - WEEKLY.until && isOpen(agenda, key)
  return due ? { about: 'weekly', key, text: last.text, at } : undefined
}
