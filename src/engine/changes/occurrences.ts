/** Changes to some firings of a reminder, which leave its schedule as it is. Each gives nothing if it finds no firing to change. */
import {
  DAY,
  DAY_MINUTES,
  dateOfDay,
  dayOf,
  HOUR,
  instantOf,
  MINUTE,
  minuteOf,
  type Wall,
  wallAt,
  wallOf,
} from '../../base/time.js'
import {
  type Agenda,
  type Firing,
  firings,
  firingsIn,
  firstOf,
  type Item,
  isWithin,
  lastFiring,
  lastSent,
  MOST,
  nextAt,
  type Range,
  type Series,
  settledTo,
  unconfirmed,
  zoneOf,
} from '../modules/agenda/index.js'
import type { Scene } from '../scene.js'
import { type ChangeOf, type Days, Refusal } from './change.js'
import { endOfDay } from './schedule.js'

type Exception = Series['exceptions'][number]

/** With no day named, a firing that is this recent is the one meant. */
const JUST_FIRED = { shift: 3 * HOUR, done: 12 * HOUR }
/** "Done" is about the dose that has come, unless the next is this close. Wrongly skipping one is the worse mistake. */
const DONE_AHEAD = 2 * HOUR
const EXCEPTIONS_KEEP = 7 * DAY

const wholeDay = (wall: Wall): Range => ({ from: dayOf(wall) * DAY_MINUTES, to: endOfDay(wall) })
const at = ({ wall }: Firing): Range => ({ from: wall, to: wall })
const regular = (item: Item): Item => (item.series ? { ...item, series: { ...item.series, exceptions: [] } } : item)

function rangeOf({ from, to = from }: Days, item: Item, scene: Scene): Range {
  const date = from.date ?? dateOfDay(dayOf(wallOf(scene.at, zoneOf(item, scene))))
  const range = { from: wallAt(date, from.minute ?? 0), to: wallAt(to.date ?? date, to.minute ?? DAY_MINUTES - 1) }
  if (range.to < range.from) throw new Refusal('vague', ({ schedule }) => schedule.backwards)
  return range
}

/** Those that are still to be sent. */
function unsent(agenda: Agenda, item: Item, range: Range, most: number, scene: Scene): Firing[] {
  const zone = zoneOf(item, scene)
  const next = nextAt(agenda, item, scene) ?? Infinity
  const after = Math.max(next, instantOf(range.from, zone)) - 1
  return next === Infinity ? [] : firstOf(firings(item, scene, after, instantOf(range.to + 1, zone) - 1), most)
}

const firingAt = (item: Item, instant: number | undefined, scene: Scene): Firing | undefined =>
  instant === undefined ? undefined : lastFiring(item, instant - 1, instant, scene)

/** Stores new exceptions. One that they lift must not bring back a firing whose time has passed. */
function withExceptions(agenda: Agenda, item: Item, exceptions: readonly Exception[], scene: Scene): Item {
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

/** Leaves out a range. A day's only firing is left out as that day, so that it stays out if the hour changes. */
function without(item: Item, range: Range, instead: readonly Wall[], scene: Scene): Exception[] {
  function widened(end: keyof Range): Wall {
    const day = wholeDay(range[end])
    const [only, other] = firstOf(firingsIn(regular(item), day, scene), 2)
    return only && !other && isWithin(only.wall, range) ? day[end] : range[end]
  }
  const out = { from: widened('from'), to: widened('to') }
  const others = (item.series?.exceptions ?? [])
    .map((each) => ({ ...each, instead: each.instead.filter((wall) => !isWithin(wall, range)) }))
    .filter((each) => each.instead.length > 0 || each.from < out.from || each.to > out.to)
  const isRegular = firstOf(firingsIn(regular(item), out, scene), 1).length > 0
  return isRegular || instead.length > 0 ? [...others, { ...out, instead }] : others
}

/** With no days, the next firing. For a single reminder it gives `gone`. */
export function skip(agenda: Agenda, item: Item, days: readonly Days[], scene: Scene): Item | 'gone' | undefined {
  const next = firingAt(item, nextAt(agenda, item, scene), scene)
  const ranges = days.length > 0 ? days.map((each) => rangeOf(each, item, scene)) : next ? [at(next)] : []
  const open = firingAt(item, unconfirmed(agenda, item, scene)?.at, scene)
  const hit = ranges.filter(
    (range) => unsent(agenda, item, range, 1, scene).length > 0 || (open && isWithin(open.wall, range)),
  )
  if (hit.length === 0) return undefined
  return item.series
    ? hit.reduce((now, range) => withExceptions(agenda, now, without(now, range, [], scene), scene), item)
    : 'gone'
}

/** The firings that a shift is about: those still to come, or else the one that has just gone out, which is a snooze. */
function toShift(agenda: Agenda, item: Item, range: Range | undefined, scene: Scene): Firing[] {
  const sent = lastSent(agenda, item)
  const last = firingAt(item, sent?.at, scene)
  if (range) {
    const coming = unsent(agenda, item, range, MOST.starts + 1, scene)
    return coming.length === 0 && last && isWithin(last.wall, range) ? [last] : coming
  }
  const isJustFired = sent && last && scene.at - sent.lastAt < JUST_FIRED.shift
  const meant = isJustFired ? last : (firingAt(item, nextAt(agenda, item, scene), scene) ?? last)
  return meant ? [meant] : []
}

export function shift(agenda: Agenda, item: Item, { days, to, by }: ChangeOf<'shift'>, scene: Scene): Item | undefined {
  const zone = zoneOf(item, scene)
  const range = days && rangeOf(days, item, scene)
  const hit = toShift(agenda, item, range, scene)
  const [first, last] = [hit[0], hit.at(-1)]
  if (!first || !last) return undefined
  if (hit.length > MOST.starts) throw new Refusal('cannot', ({ schedule }) => schedule.tooMany(MOST.starts))
  // Several firings keep their days, or move by as many as the first does.
  const daysOn = to?.date ? wallAt(to.date, 0) - wholeDay(first.wall).from : 0
  const targets = hit.map((firing) =>
    by
      ? Math.max(firing.at, scene.at) + by * MINUTE
      : instantOf(wholeDay(firing.wall).from + daysOn + (to?.minute ?? minuteOf(firing.wall)), zone),
  )
  if (new Set(targets).size < targets.length) throw new Refusal('unclear', ({ schedule }) => schedule.whichFiring)
  if (targets.some((target) => target <= scene.at)) throw new Refusal('past')
  if (!item.series) return { ...item, at: targets[0] ?? item.at }

  const walls = targets.map((target) => wallOf(target, zone))
  const { exceptions } = item.series
  const movedTo = (wall: Wall): Wall | undefined => walls[hit.findIndex((firing) => firing.wall === wall)]
  const wereMoved = hit.every(({ wall }) => exceptions.some(({ instead }) => instead.includes(wall)))
  const next = wereMoved
    ? exceptions.map((each) => ({ ...each, instead: each.instead.map((wall) => movedTo(wall) ?? wall) }))
    : without(item, { from: first.wall, to: last.wall }, walls, scene)
  return withExceptions(agenda, item, next, scene)
}

/** Lifts a pause. Otherwise it lifts the exceptions on those days, or with no days all of them. */
export function resume(agenda: Agenda, item: Item, days: readonly Days[], scene: Scene): Item | undefined {
  if (!item.series) return undefined
  if (item.paused) {
    const resumed = { ...item, paused: undefined, series: { ...item.series, since: scene.at } }
    const [from] = days.map((each) => rangeOf(each, item, scene).from)
    const waits = { from: wallOf(scene.at, zoneOf(item, scene)), to: (from ?? 0) - 1 }
    return waits.to > waits.from ? withExceptions(agenda, resumed, without(resumed, waits, [], scene), scene) : resumed
  }
  const ranges = days.length > 0 ? days.map((each) => rangeOf(each, item, scene)) : [{ from: -Infinity, to: Infinity }]
  const cut = (each: Exception, range: Range): Exception[] => {
    if (each.to < range.from || range.to < each.from) return [each]
    const instead = each.instead.filter((wall) => !isWithin(wall, range))
    const [before, after] = [
      { from: each.from, to: range.from - 1, instead: instead.filter((wall) => wall < range.from) },
      { from: range.to + 1, to: each.to, instead: instead.filter((wall) => wall > range.to) },
    ]
    // What is left of a day may hold no firing, and would only be in the way.
    return [before, after].filter(
      (part) => part.from <= part.to && firstOf(firingsIn(regular(item), part, scene), 1).length > 0,
    )
  }
  const { exceptions } = item.series
  const left = ranges.reduce((now, range) => now.flatMap((each) => cut(each, range)), exceptions)
  if (exceptions.every((each) => left.includes(each))) return undefined
  const restored = withExceptions(agenda, item, left, scene)
  const isOff = (instant: number): boolean => instant > scene.at && firingAt(restored, instant, scene) !== undefined
  return { ...restored, done: item.done?.filter((each) => !isOff(each.at)) }
}

/** Confirms the firing that has come, or one that is still to come, which is then left out. */
export function confirm(agenda: Agenda, item: Item, days: Days | undefined, scene: Scene): Item | undefined {
  const zone = zoneOf(item, scene)
  const lately = { from: wallOf(scene.at - JUST_FIRED.done, zone), to: endOfDay(wallOf(scene.at, zone)) }
  const range = days ? rangeOf(days, item, scene) : lately
  const [from, to] = [instantOf(range.from, zone), instantOf(range.to + 1, zone) - 1]
  const settled = Math.min(settledTo(agenda, item), to)
  const come = settled >= from ? lastFiring(item, from - 1, settled, scene)?.at : undefined
  const had = Math.max(
    come ?? -Infinity,
    ...(item.done ?? []).map((each) => each.at).filter((each) => from <= each && each <= to),
  )
  const [next] = unsent(agenda, item, range, 1, scene)
  const isNext = next && (had === -Infinity || next.at - scene.at < Math.min(DONE_AHEAD, Math.abs(scene.at - had)))
  const meant = item.series ? (isNext ? next.at : had) : item.at
  if (meant === -Infinity) return undefined
  const { done = [] } = item
  const confirmed = {
    ...item,
    done: [...done.filter((each) => each.at !== meant), { at: meant, saidAt: scene.at }].slice(-MOST.history),
  }
  return isNext ? withExceptions(agenda, confirmed, without(item, at(next), [], scene), scene) : confirmed
}
