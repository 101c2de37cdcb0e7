/** Changes to some firings of a reminder, which leave its schedule as it is. Each gives nothing if it finds no firing to change. */
import { HOUR, instantOf, MINUTE, minuteOf, type Wall, wallAt } from '../../../base/time.js'
import { type ChangeOf, type Days, Refusal } from '../../changes/change.js'
import type { Scene } from '../../scene.js'
import {
  type Firing,
  firingAt,
  firingsIn,
  firstOf,
  isWithin,
  lastFiring,
  wallFor,
  wholeDay,
  withSeries,
  zoneOf,
} from '../firings.js'
import { isDone, isRecent, lastSent, nextAt, nextDue, settledUntil, unconfirmed } from '../items.js'
import { type Agenda, type Exception, type Item, MOST, type Range } from '../state.js'
import { doseDay, isPlannedIn, keepTodaysDoses, leaveOut, snoozedTo, spanOf, withExceptions } from './exceptions.js'
import { rangeOf } from './timing.js'

/** A firing that went out this recently, and is not confirmed, is the one that they speak of. */
const JUST_FIRED = 3 * HOUR
/** With no day named, "done" looks this far back. */
const DONE_LOOKS_BACK = 16 * HOUR
/** On a day on which a dose has come, "done" skips the next only if that is nearer, and at most this far ahead. */
const DONE_AHEAD = 2 * HOUR

/** The firings in a range that are still to be sent. */
function unsent(agenda: Agenda, item: Item, range: Range, scene: Scene): Iterable<Firing> {
  const next = nextAt(agenda, item, scene)
  return next === undefined ? [] : firingsIn(item, range, scene, next - 1)
}

/** The firing that has gone out and is not confirmed, if that was just now or she is waiting to hear of it. */
function lastUnconfirmed(
  agenda: Agenda,
  item: Item,
  scene: Scene,
): (Firing & { readonly isFresh: boolean }) | undefined {
  const sent = lastSent(agenda, item)
  const firing = sent && !isDone(item, sent.at) ? firingAt(item, sent.at, scene) : undefined
  const isFresh = sent !== undefined && scene.at - sent.lastAt < JUST_FIRED
  return firing && (isFresh || unconfirmed(agenda, item, scene)) ? { ...firing, isFresh } : undefined
}

/** Skips some days, or with none the firing that she is repeating or else the next. A single reminder is then `gone`. */
export function skip(agenda: Agenda, item: Item, days: readonly Days[], scene: Scene): Item | 'gone' | undefined {
  const nearest = firingAt(item, nextDue(agenda, item, scene)?.firing, scene)
  const ranges = days.length > 0 ? days.map((each) => rangeOf(each, item, scene)) : nearest ? [spanOf([nearest])] : []
  const hit = ranges.flatMap((range) => {
    const [first] = nearest && isWithin(nearest.wall, range) ? [nearest] : unsent(agenda, item, range, scene)
    // A firing that daylight saving has put off is named by its new time, and planned for its old.
    return first ? { from: Math.min(range.from, first.wall), to: range.to } : []
  })
  if (hit.length === 0) return undefined
  return item.series ? hit.reduce((now, range) => leaveOut(agenda, now, range, [], scene), item) : 'gone'
}

/** The firings that a shift is about: those still to come, or else one that has gone out, which is a snooze. */
function toShift(agenda: Agenda, item: Item, { days, to, by = 0 }: ChangeOf<'shift'>, scene: Scene): Firing[] {
  const last = firingAt(item, lastSent(agenda, item)?.at, scene)
  const open = lastUnconfirmed(agenda, item, scene)
  if (days) {
    const range = rangeOf(days, item, scene)
    if (by > 0 && !days.to && open?.isFresh && isWithin(open.wall, range)) return [open]
    const coming = firstOf(unsent(agenda, item, range, scene), MOST.starts + 1)
    return coming.length === 0 && last && isWithin(last.wall, range) && !isDone(item, last.at) ? [last] : coming
  }
  const next = firingAt(item, nextAt(agenda, item, scene), scene)
  // A firing is not snoozed past the next: an hour after that is about the next.
  const isPastNext = next && to && rangeOf({ from: to }, item, scene).from >= next.wall
  const meant = open?.isFresh && !isPastNext ? open : (next ?? last)
  return meant ? [meant] : []
}

/** Moves some firings to another time, or later by some minutes. */
export function shift(agenda: Agenda, item: Item, change: ChangeOf<'shift'>, scene: Scene): Item | undefined {
  const { to, by } = change
  const zone = zoneOf(item, scene)
  const hit = toShift(agenda, item, change, scene)
  const [first] = hit
  if (!first) return undefined
  if (hit.length > MOST.starts) throw new Refusal('cannot', ({ timing }) => timing.tooMany(MOST.starts))
  // Several firings keep their days, or move by as many as the first does.
  const daysOn = to?.date ? wallAt(to.date, 0) - wholeDay(first.wall).from : 0
  const targets = hit.map((firing) =>
    by
      ? Math.max(firing.at, scene.at) + by * MINUTE
      : instantOf(wholeDay(firing.wall).from + daysOn + (to?.minute ?? minuteOf(firing.wall)), zone),
  )
  if (new Set(targets).size < targets.length) throw new Refusal('unclear', ({ timing }) => timing.whichFiring)
  if (targets.some((target) => target <= scene.at)) throw new Refusal('past')
  if (!item.series) return { ...item, at: targets[0] ?? item.at }

  const walls = targets.map((target) => {
    let wall = wallFor(item, scene, target)
    // The second pass of an hour that daylight saving doubles has no time of its own, so it waits for that to end.
    while (instantOf(wall, zone) <= target - MINUTE) wall++
    return wall
  })
  const { exceptions } = item.series
  const movedTo = (wall: Wall): Wall | undefined => walls[hit.findIndex((firing) => firing.wall === wall)]
  const wereMoved = hit.every(({ wall }) => exceptions.some(({ instead }) => instead.includes(wall)))
  if (!wereMoved) return leaveOut(agenda, item, spanOf(hit), walls, scene)
  const next = exceptions.map((each) => ({ ...each, instead: each.instead.map((wall) => movedTo(wall) ?? wall) }))
  return withExceptions(agenda, item, next, scene)
}

/** Lifts a pause, from the first of `days` on. If there is none it lifts the exceptions on those days, or with no days all. */
export function resume(agenda: Agenda, item: Item, days: readonly Days[], scene: Scene): Item | undefined {
  if (!item.series) return undefined
  if (item.paused) {
    const resumed = withSeries({ ...item, paused: undefined }, { since: scene.at })
    const [from] = days.map((each) => rangeOf(each, item, scene).from)
    const waits = { from: wallFor(item, scene), to: (from ?? 0) - 1 }
    return waits.to > waits.from ? leaveOut(agenda, resumed, waits, [], scene) : resumed
  }
  const ranges = days.length > 0 ? days.map((each) => rangeOf(each, item, scene)) : [{ from: -Infinity, to: Infinity }]
  const cut = (each: Exception, range: Range): Exception[] => {
    if (each.to < range.from || range.to < each.from) return [each]
    const instead = each.instead.filter((wall) => !isWithin(wall, range))
    const [before, after] = [
      { from: each.from, to: range.from - 1, instead: instead.filter((wall) => wall < range.from) },
      { from: range.to + 1, to: each.to, instead: instead.filter((wall) => wall > range.to) },
    ]
    return [before, after].filter((part) => part.from <= part.to && isPlannedIn(item, part, scene))
  }
  const { exceptions } = item.series
  const left = ranges.reduce((now, range) => now.flatMap((each) => cut(each, range)), exceptions)
  if (exceptions.every((each) => left.includes(each))) return undefined
  const restored = withExceptions(agenda, item, left, scene)
  // Naming its day also takes back a "done" that was said ahead of time.
  const isBack = (instant: number): boolean =>
    days.length > 0 && instant > scene.at && firingAt(restored, instant, scene) !== undefined
  return keepTodaysDoses(agenda, item, { ...restored, done: item.done?.filter((each) => !isBack(each.at)) }, scene)
}

/** The firing that "done" is about. In doubt it is one that has come, as wrongly skipping a dose is the worse mistake. */
function toConfirm(agenda: Agenda, item: Item, days: Days | undefined, scene: Scene): number | undefined {
  const zone = zoneOf(item, scene)
  const now = wallFor(item, scene)
  const named = days
    ? rangeOf(days, item, scene)
    : { from: wallFor(item, scene, scene.at - DONE_LOOKS_BACK), to: wholeDay(now).to }
  const isToday = isWithin(now, named)
  // In the small hours, "today's" is still the evening's.
  const range = isToday ? { ...named, from: Math.min(named.from, doseDay(now).from) } : named
  const snoozed = snoozedTo(agenda, item)
  if (snoozed && isToday) return instantOf(snoozed, zone)
  const open = lastUnconfirmed(agenda, item, scene)
  if (open && (!days || isWithin(open.wall, range) || (open.isFresh && isToday))) return open.at
  const [from, to] = [instantOf(range.from, zone), instantOf(range.to + 1, zone) - 1]
  const settled = Math.min(settledUntil(agenda, item, scene), to)
  const arrived = settled >= from ? lastFiring(item, from - 1, settled, scene) : undefined
  const done = item.done?.findLast(
    (each) => (from <= each.at && each.at <= to) || (isRecent(each.saidAt, scene) && isToday),
  )
  const latest = Math.max(arrived?.at ?? -Infinity, done?.at ?? -Infinity)
  const since = Math.min(Math.abs(scene.at - latest), scene.at - (done?.saidAt ?? -Infinity))
  const [next] = unsent(agenda, item, range, scene)
  if (latest === -Infinity) return next?.at
  return next && next.at - scene.at < Math.min(DONE_AHEAD, since) ? next.at : latest
}

/** Confirms a firing. One that is still to come is then left out. */
export function confirm(agenda: Agenda, item: Item, days: Days | undefined, scene: Scene): Item | undefined {
  const meant = item.series ? toConfirm(agenda, item, days, scene) : item.at
  if (meant === undefined) return undefined
  const others = item.done?.filter((each) => each.at !== meant) ?? []
  const confirmed = { ...item, done: [...others, { at: meant, saidAt: scene.at }].slice(-MOST.history) }
  const coming = item.series && meant > settledUntil(agenda, item, scene) && firingAt(item, meant, scene)
  return coming ? leaveOut(agenda, confirmed, spanOf([coming]), [], scene) : confirmed
}
