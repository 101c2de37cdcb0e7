/** An item's times in words, made from what is stored: its rule, its end, its exceptions, and what was confirmed. */
import { memo } from '../../base/memo.js'
import { clockText, DAY_MINUTES, dateOfDay, dayOf, minuteOf, type Wall } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import type { Language } from '../../language/phrase.js'
import type { Scene } from '../scene.js'
import { firingAfter, isInChina, wallFor } from './firings.js'
import { isDone } from './items.js'
import { minutesOn, withImpliedDays } from './recurrence.js'
import { isSubDaily, readRule } from './rule.js'
import type { Agenda, Exception, Item, ItemKind, Range, Series } from './state.js'

/** More hours than this, evenly spaced, are given as the first, the last and the step. */
const LISTED_HOURS = 6
/** A start within one period, in days, needs no mention. */
const PERIODS: Readonly<Record<string, number>> = { WEEKLY: 7, MONTHLY: 31, YEARLY: 366 }
/** A zone has the same generic name all year, so any recent instant will do. */
const NAMED_AT = Date.UTC(2027, 0)

const zoneName = memo(50, (key: string): string => {
  const [language, timeZone] = key.split(' ')
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: 'longGeneric' }).formatToParts(NAMED_AT)
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone ?? ''
})

/** Puts times on the clock of one item into words. With no zone, that is the user's clock. */
function describer(item: Pick<Item, 'zone'>, language: Language, scene: Scene) {
  const { timing: words, agenda } = WORDS[language]
  const now = wallFor(item, scene)
  const yearOf = (wall: Wall): string => dateOfDay(dayOf(wall)).slice(0, 4)
  const date = (wall: Wall): string => agenda.date(dateOfDay(dayOf(wall)), yearOf(wall) === yearOf(now))
  const moment = (wall: Wall): string => agenda.at(date(wall), clockText(minuteOf(wall)))
  /** The last minute of a day stands for the day. */
  const end = (wall: Wall): string => (minuteOf(wall) === DAY_MINUTES - 1 ? date(wall) : moment(wall))
  const moments = (walls: readonly Wall[]): string => grouped(walls.map((wall) => [date(wall), [minuteOf(wall)]]))

  function range({ from, to }: Range): string {
    const start = minuteOf(from) === 0 && to > from ? date(from) : moment(from)
    return start === end(to) ? start : words.range(start, end(to))
  }

  function hours(minutes: readonly number[]): string {
    const sorted = [...new Set(minutes)].sort((a, b) => a - b)
    const [first = 0, second = 0] = sorted
    const step = second - first
    if (sorted.length <= LISTED_HOURS || sorted.some((minute, place) => minute !== first + place * step))
      return words.list(sorted.map(clockText))
    return words.stepping(step, clockText(first), clockText(sorted.at(-1) ?? 0))
  }

  /** Days that have the same hours are named together. */
  function grouped(times: readonly (readonly [day: string, minutes: readonly number[]])[]): string {
    const daysByHours = new Map<string, string[]>()
    for (const day of new Set(times.map(([day]) => day))) {
      const said = hours(times.flatMap(([each, minutes]) => (each === day ? minutes : [])))
      daysByHours.set(said, [...(daysByHours.get(said) ?? []), day])
    }
    return words.groups([...daysByHours].map(([said, days]) => agenda.at(words.list(days), said)))
  }

  /** The rule, and when it starts if that needs saying. */
  function rule({ starts, rrule }: Series): [rule: string, from?: string] {
    const [first = 0] = starts
    if (!rrule) return [moments(starts.filter((wall) => wall >= Math.min(now, starts.at(-1) ?? 0)))]
    const read = readRule(rrule)
    const { FREQ, INTERVAL = 1, BYHOUR } = read
    const daily = isSubDaily(read) ? ({ ...read, FREQ: 'DAILY', INTERVAL: 1 } as const) : read
    const daysOf = (start: Wall): string => words.days(withImpliedDays(daily, start), isInChina(item, scene))
    const step = INTERVAL * (FREQ === 'HOURLY' ? 60 : 1)
    // Such a rule has other hours each day.
    if (isSubDaily(read) && DAY_MINUTES % step !== 0)
      return [words.drifting(daysOf(first), step) + (BYHOUR ? words.withinHours(BYHOUR) : ''), moments(starts)]
    const times = grouped(starts.map((start) => [daysOf(start), minutesOn(read, start, dayOf(start))]))
    const saysStart = dayOf(first) > dayOf(now) + (PERIODS[FREQ] ?? 1) || (INTERVAL > 1 && !isSubDaily(read))
    return saysStart ? [times, words.list([...new Set((INTERVAL > 1 ? starts : [first]).map(date))])] : [times]
  }

  function exception({ instead, ...days }: Exception): string {
    if (instead.length === 0) return words.except(range(days))
    const [first, last] = [dayOf(days.from), dayOf(days.to)]
    const keepsItsDays = instead.every((wall) => first <= dayOf(wall) && dayOf(wall) <= last)
    const isOneHour = new Set(instead.map(minuteOf)).size === 1 && (instead.length > 1 || first === last)
    return words.instead(range(days), keepsItsDays && isOneHour ? hours(instead.map(minuteOf)) : moments(instead))
  }

  return { today: dayOf(now), date, moment, end, rule, exception }
}

type Timed = Pick<Item, 'at' | 'allDay' | 'zone' | 'series' | 'until' | 'lifts'> & { readonly kind?: ItemKind }

/** An item's time or rule, with its own zone if it has one. `dated`: never as "tomorrow", for text that must stay true. */
export function whenWords(item: Timed, language: Language, scene: Scene, dated = false): string {
  const { agenda: words, timing } = WORDS[language]
  const zone = item.zone && item.zone !== scene.userZone ? zoneName(`${language} ${item.zone}`) : ''
  const own = describer(item, language, scene)
  if (item.series) return own.rule(item.series)[0] + timing.aside(zone)
  if (item.kind === 'quiet') {
    if (item.until === undefined) return item.lifts ? words.untilBack : words.untilLifted
    const until = words.until(whenWords({ at: item.until }, language, scene, dated))
    return item.at > scene.at ? `${whenWords({ at: item.at }, language, scene, dated)} ${until}` : until
  }
  const { today, date } = describer({}, language, scene)
  const wall = wallFor({}, scene, item.at)
  const day = (!dated && words.nearDays[dayOf(wall) - today]) || date(wall)
  const there = zone && `${zone} ${own.moment(wallFor(item, scene, item.at))}`
  return item.allDay ? day : words.at(day, clockText(minuteOf(wall))) + timing.aside(there)
}

/** When a series next fires, counted from the scene's moment. */
export function nextWords(item: Item, language: Language, scene: Scene): string {
  if (!item.series || item.paused) return ''
  const words = WORDS[language].timing
  const at = firingAfter(item, scene.at, scene)
  return at === undefined ? words.noNext : words.next(whenWords({ at, zone: item.zone }, language, scene, true))
}

/** All that qualifies an item's time and is still ahead: its start and end, its exceptions, its repeats and a pause. */
export function termsWords(item: Item, language: Language, scene: Scene): string {
  const words = WORDS[language].timing
  const { today, end, rule, exception } = describer(item, language, scene)
  const { series, again, paused } = item
  const from = series && rule(series)[1]
  const ahead = series?.exceptions.filter(({ to, instead }) => dayOf(Math.max(to, ...instead)) >= today) ?? []
  const terms = [
    from && words.from(from),
    series?.until !== undefined && words.until(end(series.until)),
    ...ahead.map(exception),
    again && words.again(again),
    paused && words.paused,
  ]
  return words.terms(terms.flatMap((term) => term || []))
}

/** Whether its latest firings were confirmed, oldest first. Where nobody asked for repeats, only those that were. */
export function historyWords(agenda: Agenda, item: Item, most: number, language: Language, scene: Scene): string[] {
  const { moment } = describer({}, language, scene)
  const sent = item.again ? agenda.sent.filter(({ id }) => id === item.id) : []
  return [...new Set([...sent, ...(item.done ?? [])].map(({ at }) => at))]
    .sort((a, b) => a - b)
    .slice(-most)
    .map((at) => WORDS[language].timing.confirmed(moment(wallFor({}, scene, at)), isDone(item, at)))
}
