/**
 * The exceptions of a series: adding one, and carrying them over when its times change. A "dose" is one of a day's
 * firings, as of a medicine: no edit may lose or double one.
 */
import { DAY, DAY_MINUTES, dayOf, instantOf, minuteOf, NIGHT_ENDS, type Wall } from '../../../base/time.js'
import { Refusal } from '../../changes/change.js'
import type { Scene } from '../../scene.js'
import {
  type Firing,
  firings,
  firingsIn,
  isWithin,
  wallFor,
  wholeDay,
  withoutExceptions,
  withSeries,
  zoneOf,
} from '../firings.js'
import { isDone, lastSent, nextAt, settledUntil, unconfirmed } from '../items.js'
import { type Agenda, type Exception, type Item, MOST, type Range } from '../state.js'

const EXCEPTIONS_KEEP = 7 * DAY

export const spanOf = (some: readonly Firing[]): Range => ({ from: some[0]?.wall ?? 0, to: some.at(-1)?.wall ?? 0 })

/** Whether its rule has a firing in the range, whatever its exceptions. */
export const isPlannedIn = (item: Item, range: Range, scene: Scene): boolean =>
  !firingsIn(withoutExceptions(item), range, scene).next().done

/** With no exceptions and no end. */
const ruleAlone = (item: Item): Item => withSeries(item, { exceptions: [], until: undefined })

/** Stores new exceptions, joining those that touch. Lifting one does not bring back a firing whose time has passed. */
export function withExceptions(agenda: Agenda, item: Item, exceptions: readonly Exception[], scene: Scene): Item {
  const oldest = wallFor(item, scene, scene.at - EXCEPTIONS_KEEP)
  const joined: Exception[] = []
  for (const each of exceptions.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1)
    if (last && last.instead.length + each.instead.length === 0 && each.from <= last.to + 1)
      joined[joined.length - 1] = { ...last, to: Math.max(last.to, each.to) }
    else if (Math.max(each.to, ...each.instead) >= oldest) joined.push(each)
  }
  if (joined.length > MOST.exceptions) throw new Refusal('full', ({ timing }) => timing.tooMany(MOST.exceptions))
  const since = Math.min(scene.at, (nextAt(agenda, item, scene) ?? Infinity) - 1)
  return withSeries(item, { exceptions: joined, since })
}

/** Leaves out a range, with other times `instead`. A day's only firing is left out as that whole day. */
export function leaveOut(agenda: Agenda, item: Item, range: Range, instead: readonly Wall[], scene: Scene): Item {
  function widened(end: keyof Range): Wall {
    const day = wholeDay(range[end])
    const [only, other] = firingsIn(withoutExceptions(item), day, scene)
    return only && !other && isWithin(only.wall, range) ? day[end] : range[end]
  }
  const out = { from: widened('from'), to: widened('to'), instead }
  // A dose that was snoozed past midnight belongs to the day before, so it stays.
  const stays = (wall: Wall, { to }: Range): boolean =>
    !isWithin(wall, range) ||
    (to < range.from && minuteOf(range.from) === 0 && wall - range.from < NIGHT_ENDS && range.to > wall)
  const others = (item.series?.exceptions ?? [])
    .map((each) => ({ ...each, instead: each.instead.filter((wall) => stays(wall, each)) }))
    .filter((each) => each.instead.length > 0 || each.from < out.from || each.to > out.to)
  const isNeeded = instead.length > 0 || isPlannedIn(item, out, scene)
  return withExceptions(agenda, item, isNeeded ? [...others, out] : others, scene)
}

/** Fits the old exceptions and end to new times: the second dose of a day is still the second. One that fits none goes. */
export function carryExceptions(old: Item, item: Item, scene: Scene): Item {
  if (!old.series || !item.series) return item
  function mapped(wall: Wall, end: keyof Range): Wall | undefined {
    const day = wholeDay(wall)
    if (wall === day[end]) return wall
    const timesOf = (each: Item): Wall[] => Array.from(firingsIn(ruleAlone(each), day, scene), ({ wall }) => wall)
    const [was, is] = [timesOf(old), timesOf(item)]
    const place = end === 'from' ? was.findIndex((each) => each >= wall) : was.findLastIndex((each) => each <= wall)
    return was.length === is.length ? (is[place] ?? wall) : is.includes(wall) ? wall : undefined
  }
  const { until } = item.series
  const end = until !== undefined && until === old.series.until ? (mapped(until, 'to') ?? wholeDay(until).to) : until
  const ended = withSeries(item, { until: end })
  const exceptions = old.series.exceptions.flatMap((each) => {
    const [from, to] = [mapped(each.from, 'from'), mapped(each.to, 'to')]
    if (from === undefined || to === undefined || from > to) return []
    const instead = each.instead.filter((wall) => end === undefined || dayOf(wall) <= dayOf(end) || to <= end)
    // Days that are only skipped stay skipped, whatever falls on them.
    return each.instead.length === 0 || isPlannedIn(ended, { from, to }, scene) ? [{ from, to, instead }] : []
  })
  return withSeries(ended, { exceptions })
}

/** The day of doses that a time lies in. It runs from 04:00, so that a dose after midnight belongs to its evening. */
export function doseDay(wall: Wall): Range {
  const { from, to } = wholeDay(wall - NIGHT_ENDS)
  return { from: from + NIGHT_ENDS, to: to + NIGHT_ENDS }
}

/** How many firings the rule has on the day of `wall`, or if it has none then, on the next day that has some. */
export function dosesADay(item: Item, wall: Wall, scene: Scene): number {
  const [first] = firings(ruleAlone(item), scene, instantOf(doseDay(wall).from, zoneOf(item, scene)) - 1)
  return first ? [...firingsIn(ruleAlone(item), doseDay(first.wall), scene)].length : 0
}

/** The time that the firing last sent has been snoozed to, while that is still to come. */
export function snoozedTo(agenda: Agenda, item: Item): Wall | undefined {
  const sent = lastSent(agenda, item)?.wall
  if (sent === undefined) return undefined
  const instead = item.series?.exceptions.find((each) => isWithin(sent, each))?.instead ?? []
  return instead.includes(sent) ? undefined : instead.find((wall) => wall > sent && wall - sent < DAY_MINUTES / 2)
}

/**
 * After a change of times, keeps today's doses from being doubled or lost. One that has been given is not given again
 * at its new hour, and one whose new hour has passed keeps its old. `putOff`: the dose last sent counts as not given.
 */
export function keepTodaysDoses(agenda: Agenda, old: Item, item: Item, scene: Scene, putOff = false): Item {
  if (!old.series || !item.series) return item
  const now = wallFor(item, scene)
  const today = doseDay(now)
  const [was, is] = [[...firingsIn(old, today, scene)], [...firingsIn(item, today, scene)]]
  if (was.map(({ at }) => at).join() === is.map(({ at }) => at).join()) return item

  const last = lastSent(agenda, old)
  const pending = last && !isDone(old, last.at) && (putOff || snoozedTo(agenda, old)) ? last.at : undefined
  const gone = [...agenda.sent.filter(({ id }) => id === old.id), ...(item.done ?? [])].map(({ at }) => at)
  const given = new Set(gone.filter((at) => at !== pending && isWithin(wallFor(old, scene, at), today))).size
  // On the day that it starts, a series may lack its earlier hours.
  const startsLater = item.series.starts.some((start) => start > now)
  const total = Math.max(dosesADay(item, now, scene), startsLater ? dosesADay(item, today.to + 1, scene) : 0)
  const coming = is.filter(({ at }) => at > scene.at)
  const missing = total - given - coming.length
  const surplus = coming.slice(0, Math.min(given, Math.max(0, -missing)))
  if (surplus.length > 0) return leaveOut(agenda, item, spanOf(surplus), [], scene)

  const open = unconfirmed(agenda, old, scene)?.at
  const owed = was.filter(({ at }) => at > settledUntil(agenda, old, scene) || (at === pending && at === open))
  const passed = is.filter(({ at }) => at <= settledUntil(agenda, item, scene) && !gone.includes(at))
  const kept = owed.slice(0, Math.max(0, Math.min(missing, passed.length, owed.length - coming.length)))
  if (old.paused || !kept[0]) return item
  const walls = kept.map(({ wall }) => wall)
  // The first may be due already.
  return withSeries(leaveOut(agenda, item, spanOf(passed), walls, scene), { since: Math.min(scene.at, kept[0].at - 1) })
}
