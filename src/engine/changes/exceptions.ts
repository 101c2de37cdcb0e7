/** The exceptions of a series: adding one, and carrying them over when its times change, so that no dose is lost or doubled. */
import { DAY, dayOf, instantOf, minuteOf, type Wall, wallOf } from '../../base/time.js'
import {
  type Agenda,
  firings,
  firingsIn,
  firstOf,
  type Item,
  isDone,
  isRecent,
  isWithin,
  lastSent,
  MOST,
  nextAt,
  type Range,
  regular,
  type Series,
  settledTo,
  unconfirmed,
  wholeDay,
  zoneOf,
} from '../modules/agenda/index.js'
import type { Scene } from '../scene.js'
import { Refusal } from './change.js'

export type Exception = Series['exceptions'][number]

const EXCEPTIONS_KEEP = 7 * DAY
/** Enough firings to see every hour of the day that a series has. */
const SAMPLED = 100

export const hasRegular = (item: Item, range: Range, scene: Scene): boolean =>
  firstOf(firingsIn(regular(item), range, scene), 1).length > 0

/** Stores new exceptions, joining those that touch. One that they lift does not bring back a firing whose time has passed. */
export function withExceptions(agenda: Agenda, item: Item, exceptions: readonly Exception[], scene: Scene): Item {
  if (!item.series) return item
  const oldest = wallOf(scene.at - EXCEPTIONS_KEEP, zoneOf(item, scene))
  const joined: Exception[] = []
  for (const each of exceptions.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1)
    if (last && last.instead.length + each.instead.length === 0 && each.from <= last.to + 1)
      joined[joined.length - 1] = { ...last, to: Math.max(last.to, each.to) }
    else if (Math.max(each.to, ...each.instead) >= oldest) joined.push(each)
  }
  if (joined.length > MOST.exceptions) throw new Refusal('full', ({ schedule }) => schedule.tooMany(MOST.exceptions))
  const since = Math.min(scene.at, (nextAt(agenda, item, scene) ?? Infinity) - 1)
  return { ...item, series: { ...item.series, exceptions: joined, since } }
}

/** Leaves out a range, with other times `instead`. A day's only firing is left out as that whole day. */
export function leftOut(agenda: Agenda, item: Item, range: Range, instead: readonly Wall[], scene: Scene): Item {
  function widened(end: keyof Range): Wall {
    const day = wholeDay(range[end])
    const [only, other] = firstOf(firingsIn(regular(item), day, scene), 2)
    return only && !other && isWithin(only.wall, range) ? day[end] : range[end]
  }
  const out = { from: widened('from'), to: widened('to') }
  const others = (item.series?.exceptions ?? [])
    .map((each) => ({ ...each, instead: each.instead.filter((wall) => !isWithin(wall, range)) }))
    .filter((each) => each.instead.length > 0 || each.from < out.from || each.to > out.to)
  const isNeeded = instead.length > 0 || hasRegular(item, out, scene)
  return withExceptions(agenda, item, isNeeded ? [...others, { ...out, instead }] : others, scene)
}

const endless = (item: Item): Item =>
  item.series ? { ...item, series: { ...item.series, exceptions: [], until: undefined } } : item

/** For a series whose times have changed: the second dose of a day is still the second. An exception that fits none goes. */
export function carriedOver(old: Item, item: Item, scene: Scene): Item {
  if (!old.series || !item.series) return item
  function mapped(wall: Wall, end: keyof Range): Wall | undefined {
    const day = wholeDay(wall)
    if (wall === day[end]) return wall
    const [was = [], is = []] = [old, item].map((each) =>
      [...firingsIn(endless(each), day, scene)].map(({ wall }) => wall),
    )
    const place = end === 'from' ? was.findIndex((each) => each >= wall) : was.findLastIndex((each) => each <= wall)
    return was.length === is.length ? (is[place] ?? wall) : is.includes(wall) ? wall : undefined
  }
  const { until } = item.series
  const end = until !== undefined && until === old.series.until ? (mapped(until, 'to') ?? wholeDay(until).to) : until
  const ended = { ...item, series: { ...item.series, until: end } }
  const exceptions = old.series.exceptions.flatMap((each) => {
    const [from, to] = [mapped(each.from, 'from'), mapped(each.to, 'to')]
    if (from === undefined || to === undefined || from > to) return []
    const instead = each.instead.filter((wall) => end === undefined || dayOf(wall) <= dayOf(end) || to <= end)
    // Days that are only skipped stay skipped, whatever falls on them.
    return each.instead.length === 0 || hasRegular(ended, { from, to }, scene) ? [{ from, to, instead }] : []
  })
  return { ...ended, series: { ...ended.series, exceptions } }
}

export const dosesADay = (item: Item, scene: Scene): number =>
  new Set(firstOf(firings(endless(item), scene, scene.at - DAY), SAMPLED).map(({ wall }) => minuteOf(wall))).size

/**
 * After a change of times, today still has the doses that it had. One that has been given is not given again at its new
 * hour, and one whose new hour has passed keeps its old.
 */
export function keepingToday(agenda: Agenda, old: Item, item: Item, scene: Scene): Item {
  if (!old.series || !item.series || old.paused || item.paused) return item
  const today = wholeDay(wallOf(scene.at, zoneOf(item, scene)))
  const [was = [], is = []] = [old, item].map((each) => [...firingsIn(each, today, scene)])
  const sent = lastSent(agenda, old)
  // "Make it ten from now on", in answer to the reminder, is about today's dose too.
  const isPutOff = sent && !isDone(old, sent.at) && (isRecent(sent.sentAt, scene) || unconfirmed(agenda, old, scene))
  const given = agenda.sent.filter(
    (each) => each.id === old.id && isWithin(each.wall, today) && !(isPutOff && each === sent),
  ).length
  const coming = is.filter(({ at }) => at > scene.at)
  const surplus = coming.slice(0, given > 0 ? Math.max(0, given + coming.length - dosesADay(item, scene)) : 0)
  const [first, last] = [surplus[0], surplus.at(-1)]
  if (first && last) return leftOut(agenda, item, { from: first.wall, to: last.wall }, [], scene)

  const owed = was.filter(({ at }) => at > settledTo(agenda, old, scene)).map(({ wall }) => wall)
  const missed = is.findLast(({ at }) => at <= settledTo(agenda, item, scene) && at > (sent?.at ?? -Infinity))
  const isShort = owed.length > coming.length && given + coming.length < is.length
  if (!missed || !isShort || owed[0] === undefined) return item
  const kept = leftOut(agenda, item, { from: missed.wall, to: missed.wall }, [owed[0]], scene)
  // It may be due already.
  const since = Math.min(scene.at, instantOf(owed[0], zoneOf(item, scene)) - 1)
  return kept.series ? { ...kept, series: { ...kept.series, since } } : kept
}
