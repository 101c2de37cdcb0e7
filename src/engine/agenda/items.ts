/** Which items of the agenda stand, which are due, and what becomes of them with time. */
import { DAY, HOUR, instantOf, MINUTE, wallOf } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { firingAfter, firingAt, lastFiring, zoneOf } from './firings.js'
import { type Agenda, type Due, type Item, MOST, type Sent } from './state.js'

/** Two firings this close are one, as when a request counts from the message and her promise from the reply. */
const SAME_TIME = 4 * MINUTE
const HALF_DAY = 12 * HOUR
/** A firing that is to be confirmed can be for this long after it was last sent. */
const OPEN_FOR = 12 * HOUR
/** For this long, "it" is what was last stored, and a bare time answers her "when?". */
const JUST_SAID = 15 * MINUTE
/** From this on, she says that she is late. */
export const LATE = 5 * MINUTE
/** A repeat that could not go out in this time is dropped, as the reminder itself has come. */
const REPEAT_KEEPS = 2 * HOUR
/** What has fired for the last time stays this long: it may be snoozed or confirmed, or the clock may prove wrong. */
const FINISHED_KEEPS = 7 * DAY
/** Later than this, it is no use asking how a big day went. */
export const DAY_KEEPS = 3 * DAY

export const fires = ({ kind }: Pick<Item, 'kind'>): boolean => kind === 'reminder' || kind === 'promise'

export const lastSent = ({ sent }: Agenda, { id }: Item): Sent | undefined => sent.findLast((each) => each.id === id)

export const isDone = ({ done }: Item, firing: number): boolean => done?.some(({ at }) => at === firing) ?? false

/** Every firing up to this instant has been sent, or came before the item was set. */
export function settledTo(agenda: Agenda, item: Item, scene: Scene): number {
  const sent = lastSent(agenda, item)
  const here = sent && item.series ? instantOf(sent.wall, zoneOf(item, scene)) : -Infinity
  return Math.max(item.series?.since ?? -Infinity, sent?.at ?? -Infinity, here)
}

/** When it next fires or begins, if it does. Of several firings that were missed, only the latest is still owed. */
export function nextAt(agenda: Agenda, item: Item, scene: Scene): number | undefined {
  if (!fires(item)) return item.at
  if (item.paused) return firingAfter(item, scene.at, scene)
  const next = firingAfter(item, settledTo(agenda, item, scene), scene)
  if (next === undefined || (!item.series && isDone(item, next))) return undefined
  return next > scene.at ? next : lastFiring(item, next - 1, scene.at, scene)?.at
}

/** The firing that she is waiting to hear about, if they asked her to keep on. It may have had all its repeats. */
export function unconfirmed(agenda: Agenda, item: Item, scene: Scene): Sent | undefined {
  const sent = item.again && !item.paused ? lastSent(agenda, item) : undefined
  const isOpen = sent && scene.at - sent.lastAt < OPEN_FOR && !isDone(item, sent.at) && firingAt(item, sent.at, scene)
  return isOpen ? sent : undefined
}

/** The next time that she speaks of it: at its next firing, or sooner to repeat the last. */
export function nextDue(agenda: Agenda, item: Item, scene: Scene): Due | undefined {
  const { id, kind, text, chat, again } = item
  const next = nextAt(agenda, item, scene)
  const open = unconfirmed(agenda, item, scene)
  if (open && again && open.repeats < MOST.repeats) {
    const at = open.lastAt + again * MINUTE
    if (scene.at - at < REPEAT_KEEPS && (next ?? Infinity) > Math.max(at, scene.at))
      return { id, kind, text, chat, at, firing: open.at, repeat: open.repeats + 1 }
  }
  return next === undefined ? undefined : { id, kind, text, chat, at: next, firing: next, ...(again && { repeat: 0 }) }
}

function isOver(agenda: Agenda, item: Item, scene: Scene): boolean {
  if (fires(item)) return !nextDue(agenda, item, scene) || (item.at < scene.at && isHushed(agenda, item))
  return item.until !== undefined && scene.at - item.until >= (item.kind === 'day' ? DAY_KEEPS : 0)
}

export const standing = (agenda: Agenda, scene: Scene): Item[] =>
  agenda.items.filter((item) => !isOver(agenda, item, scene))

/** With those that have fired for the last time since then, which the user may still speak of. */
export const standingOrFired = (agenda: Agenda, since: number, scene: Scene): Item[] =>
  agenda.items.filter(
    (item) =>
      !isOver(agenda, item, scene) ||
      (item.kind === 'reminder' && (lastSent(agenda, item)?.lastAt ?? item.done?.at(-1)?.saidAt ?? 0) > since),
  )

export const quietAt = (agenda: Agenda, at: number): Item | undefined =>
  agenda.items.find(({ kind, at: from, until = Infinity }) => kind === 'quiet' && from - MINUTE <= at && at < until)

/** A promise of hers gives way to a quiet that was asked for after it. A reminder does not: they asked for both. */
function isHushed(agenda: Agenda, item: Item): boolean {
  const quiet = item.kind === 'promise' ? quietAt(agenda, item.at) : undefined
  return quiet !== undefined && !quiet.lifts && quiet.madeAt > item.madeAt
}

/** What she must say now. */
export const dueItems = (agenda: Agenda, scene: Scene): Due[] =>
  agenda.items
    .filter((item) => fires(item) && !item.paused && !isHushed(agenda, item))
    .flatMap((item) => nextDue(agenda, item, scene) ?? [])
    .filter(({ at }) => at <= scene.at)
    .sort((a, b) => a.at - b.at)

export const withKeys = (keys: readonly number[], gone: readonly Item[]): number[] =>
  [...keys, ...gone.flatMap((item) => (fires(item) && item.key) || [])].slice(-MOST.gone)

/** Moves an item that has taken place to `past`. */
function ended(agenda: Agenda, item: Item): Agenda {
  const { said, done, ...rest } = item
  return {
    ...agenda,
    items: agenda.items.filter(({ id }) => id !== item.id),
    finished: withKeys(agenda.finished, [item]),
    past: [...agenda.past, { ...rest, kept: !isHushed(agenda, item) }].slice(-MOST.past),
  }
}

function withSent(agenda: Agenda, { id, firing }: Due, scene: Scene): Agenda {
  const item = agenda.items.find((each) => each.id === id)
  if (!item) return agenda
  const last = lastSent(agenda, item)
  const isRepeat = last?.at === firing
  const wall = wallOf(firing, zoneOf(item, scene))
  const isMoved = !item.series || item.series.exceptions.some(({ instead }) => instead.includes(wall))
  // A firing that was snoozed is the same dose as this one.
  const isSnoozed =
    last && isMoved && firing - last.at < HALF_DAY && !isDone(item, last.at) && !firingAt(item, last.at, scene)
  const isReplaced = isRepeat || isSnoozed
  const record = isRepeat
    ? { ...last, lastAt: scene.at, repeats: last.repeats + 1 }
    : { id, at: firing, wall, sentAt: scene.at, lastAt: scene.at, repeats: 0 }
  const own = [...agenda.sent.filter((each) => each.id === id && !(isReplaced && each === last)), record]
  const others = agenda.sent.filter((each) => each.id !== id)
  return {
    ...agenda,
    sent: [...others, ...own.filter(({ at }) => item.again || firing - at < DAY).slice(-MOST.history)],
  }
}

/** Notes that these have gone out, and clears away what finished long ago. An item that has been moved since is still to fire. */
export function fired(agenda: Agenda, due: readonly Due[], scene: Scene): Agenda {
  if (due.length === 0) return agenda
  const noted = due.reduce((now, each) => withSent(now, each, scene), agenda)
  const isOld = (at: number): boolean => scene.at - at > FINISHED_KEEPS
  const isSpent = (item: Item): boolean =>
    isOld(Math.max(item.madeAt, item.at, lastSent(noted, item)?.lastAt ?? 0)) && isOver(noted, item, scene)
  const tidy = noted.items.filter((item) => fires(item) && isSpent(item)).reduce(ended, noted)
  const isKept = ({ id, lastAt }: Sent): boolean => !isOld(lastAt) || tidy.items.some((item) => item.id === id)
  return { ...tidy, sent: tidy.sent.filter(isKept).slice(-MOST.sent) }
}

/**
 * After the clock has been set back, takes back the firings that it sent too early, so that they come again. One that was
 * sent on its minute less than half a day ahead stays sent. Gives the same agenda if there is nothing to put right.
 */
export function rewound(agenda: Agenda, scene: Scene): Agenda {
  const early = agenda.sent.filter(
    ({ at, sentAt }) => sentAt - scene.at > HALF_DAY || (at > scene.at && sentAt - at >= LATE),
  )
  const isAffected = ({ id, series }: Item): boolean =>
    (series?.since ?? 0) > scene.at + LATE || early.some((sent) => sent.id === id)
  if (early.length === 0 && !agenda.items.some(isAffected)) return agenda
  const putRight = (item: Item): Item => ({
    ...item,
    series: item.series && { ...item.series, since: scene.at - LATE },
    done: item.done?.filter(({ saidAt }) => saidAt <= scene.at),
  })
  return {
    ...agenda,
    sent: agenda.sent.filter((sent) => !early.includes(sent)),
    items: agenda.items.map((item) => (isAffected(item) ? putRight(item) : item)),
  }
}

export const isRecent = (at: number, scene: Scene): boolean => Math.abs(scene.at - at) < JUST_SAID

/** A quiet with no end named is over when they come back of their own accord. */
export const hearReturn = (agenda: Agenda, scene: Scene): Agenda =>
  agenda.items
    .filter(({ lifts, until, at }) => lifts && until === undefined && at <= scene.at && !isRecent(at, scene))
    .reduce(ended, agenda)

/** Whether something fires at a time that she has named. More than an hour ahead, her 九点 may mean 09:00 or 21:00 on any day. */
export function firesAround(agenda: Agenda, at: number, scene: Scene): boolean {
  return agenda.items.filter(fires).some((item) => {
    const apart = Math.abs((nextDue(agenda, item, scene)?.at ?? Number.NaN) - at)
    const onTheDial = at - scene.at < HOUR ? apart : Math.abs(((apart + HALF_DAY / 2) % HALF_DAY) - HALF_DAY / 2)
    return onTheDial <= SAME_TIME || lastFiring(item, at - SAME_TIME, at + SAME_TIME, scene) !== undefined
  })
}
