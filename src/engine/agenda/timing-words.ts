/** A schedule in words, made from what is stored: its rule, its end, its exceptions, and what was confirmed. */

import { memo } from '../../base/memo.js'
import { clockText, DAY_MINUTES, dateOfDay, dayOf, minuteOf, type Wall, wallOf } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import type { Language } from '../../language/phrase.js'
import type { Scene } from '../scene.js'
import {
  type Agenda,
  type Item,
  isDone,
  isSubDaily,
  keepsChinasDays,
  type Range,
  readRule,
  type Series,
  type Timing,
  zoneOf,
} from './index.js'
import { completed, minutesOf } from './recurrence.js'

/** More hours than this, evenly spaced, are given as the first, the last and the step. */
const LISTED_HOURS = 6

/** A start within one period, in days, needs no mention. */
const PERIODS: Readonly<Record<string, number>> = { WEEKLY: 7, MONTHLY: 31, YEARLY: 366 }

/** A zone has the same generic name all year, so any recent instant will do. */
const NAMED_AT = Date.UTC(2027, 0)

const zoneNames = memo(50, (key: string): string => {
  const [language, timeZone] = key.split(' ')
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: 'longGeneric' }).formatToParts(NAMED_AT)
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone ?? ''
})

/** Empty for the user's own. */
export const zoneWords = ({ zone }: Pick<Item, 'zone'>, language: Language, scene: Scene): string =>
  zone && zone !== scene.userZone ? zoneNames(`${language} ${zone}`) : ''

/** Words for the times of one item, whose clock shows `now`. */
class Describer {
  private readonly words
  private readonly agenda

  constructor(
    language: Language,
    private readonly now: Wall,
  ) {
    this.words = WORDS[language].timing
    this.agenda = WORDS[language].agenda
  }

  date(wall: Wall): string {
    const date = dateOfDay(dayOf(wall))
    return this.agenda.date(date, date.slice(0, 4) === dateOfDay(dayOf(this.now)).slice(0, 4))
  }

  moment(wall: Wall): string {
    return this.agenda.at(this.date(wall), clockText(minuteOf(wall)))
  }

  /** The last minute of a day stands for the day. */
  end(wall: Wall): string {
    return minuteOf(wall) === DAY_MINUTES - 1 ? this.date(wall) : this.moment(wall)
  }

  range({ from, to }: Range): string {
    const [start, end] = [minuteOf(from) === 0 && to > from ? this.date(from) : this.moment(from), this.end(to)]
    return start === end ? start : this.words.range(start, end)
  }

  hours(minutes: readonly number[]): string {
    const sorted = [...new Set(minutes)].sort((a, b) => a - b)
    const [first = 0, second = 0] = sorted
    const step = second - first
    if (sorted.length <= LISTED_HOURS || sorted.some((minute, place) => minute !== first + place * step))
      return this.words.list(sorted.map(clockText))
    return this.words.stepping(step, clockText(first), clockText(sorted.at(-1) ?? 0))
  }

  /** Days that have the same hours are named together. */
  grouped(times: readonly (readonly [day: string, minutes: readonly number[]])[]): string {
    const byDay = new Map<string, number[]>()
    for (const [day, minutes] of times) byDay.set(day, [...(byDay.get(day) ?? []), ...minutes])
    const byHours = new Map<string, string[]>()
    for (const [day, minutes] of byDay)
      byHours.set(this.hours(minutes), [...(byHours.get(this.hours(minutes)) ?? []), day])
    return this.words.groups([...byHours].map(([hours, days]) => this.agenda.at(this.words.list(days), hours)))
  }

  moments(walls: readonly Wall[]): string {
    return this.grouped(walls.map((wall) => [this.date(wall), [minuteOf(wall)]]))
  }

  rule({ starts, rrule }: Series, inChina: boolean): string[] {
    const [first = 0] = starts
    if (!rrule) return [this.moments(starts.filter((wall) => wall >= Math.min(this.now, starts.at(-1) ?? 0)))]
    const rule = readRule(rrule)
    const { INTERVAL = 1 } = rule
    const daysOf = (start: Wall): string =>
      this.words.days(completed(isSubDaily(rule) ? { ...rule, FREQ: 'DAILY', INTERVAL: 1 } : rule, start), inChina)
    const step = INTERVAL * (rule.FREQ === 'HOURLY' ? 60 : 1)
    // Such a rule has other hours each day.
    if (isSubDaily(rule) && DAY_MINUTES % step !== 0) {
      const hours = rule.BYHOUR ? this.words.withinHours(rule.BYHOUR) : ''
      return [this.words.drifting(daysOf(first), step) + hours, this.words.from(this.moments(starts))]
    }
    const times = this.grouped(starts.map((start) => [daysOf(start), minutesOf(rule, start, dayOf(start))]))
    const saysStart = dayOf(first) > dayOf(this.now) + (PERIODS[rule.FREQ] ?? 1) || (INTERVAL > 1 && !isSubDaily(rule))
    const days = INTERVAL > 1 ? starts : [first]
    return saysStart
      ? [times, this.words.from(this.words.list([...new Set(days.map((day) => this.date(day)))]))]
      : [times]
  }

  exception({ instead, ...range }: Series['exceptions'][number]): string {
    if (instead.length === 0) return this.words.except(this.range(range))
    const staysPut = instead.every((wall) => dayOf(range.from) <= dayOf(wall) && dayOf(wall) <= dayOf(range.to))
    const hours = instead.map(minuteOf)
    const isPlain =
      staysPut && new Set(hours).size === 1 && (instead.length > 1 || dayOf(range.from) === dayOf(range.to))
    return this.words.instead(this.range(range), isPlain ? this.hours(hours) : this.moments(instead))
  }
}

const describerOf = (item: Pick<Item, 'zone'>, language: Language, scene: Scene): Describer =>
  new Describer(language, wallOf(scene.at, zoneOf(item, scene)))

/** The rule, with its zone. */
export function ruleWords(timing: Timing & { series: Series }, language: Language, scene: Scene): string[] {
  const [rule = '', ...more] = describerOf(timing, language, scene).rule(timing.series, keepsChinasDays(timing, scene))
  return [rule + WORDS[language].timing.aside(zoneWords(timing, language, scene)), ...more]
}

/** An instant on the clock of the item's own zone, if that is not the user's. */
export function thereWords({ at, zone }: Timing, language: Language, scene: Scene): string {
  const name = zoneWords({ zone }, language, scene)
  const there = zone && name && `${name} ${describerOf({ zone }, language, scene).moment(wallOf(at, zone))}`
  return WORDS[language].timing.aside(there || '')
}

/** All that qualifies an item's time and is still ahead: its start and end, its exceptions, its repeats and a pause. */
export function termsWords(item: Item, language: Language, scene: Scene): string {
  const words = WORDS[language].timing
  const describer = describerOf(item, language, scene)
  const { series, again, paused } = item
  const today = dayOf(wallOf(scene.at, zoneOf(item, scene)))
  const ahead = series?.exceptions.filter(({ to, instead }) => dayOf(Math.max(to, ...instead)) >= today) ?? []
  return words.terms([
    ...(series ? ruleWords({ ...item, series }, language, scene).slice(1) : []),
    ...(series?.until === undefined ? [] : [words.until(describer.end(series.until))]),
    ...ahead.map((exception) => describer.exception(exception)),
    ...(again ? [words.again(again)] : []),
    ...(paused ? [words.paused] : []),
  ])
}

/** Whether its latest firings were confirmed, oldest first. Where nobody asked her to keep on, only those that were. */
export function historyWords(agenda: Agenda, item: Item, most: number, language: Language, scene: Scene): string[] {
  const describer = describerOf({}, language, scene)
  const sent = item.again ? agenda.sent.filter(({ id }) => id === item.id) : []
  return [...new Set([...sent, ...(item.done ?? [])].map(({ at }) => at))]
    .sort((a, b) => a - b)
    .slice(-most)
    .map((at) => WORDS[language].timing.confirmed(describer.moment(wallOf(at, scene.userZone)), isDone(item, at)))
}
