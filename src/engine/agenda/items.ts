/** Which items of the agenda are open, which are due, and the record of what has been sent. */
import { memoOn } from '../../base/memo.js'
import { DAY, HOUR, instantOf, MINUTE } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { firingAfter, firingAt, lastFiring, wallFor, withSeries, zoneOf } from './firings.js'
import { type Agenda, type Due, type Item, MOST, type Sent } from './state.js'

const HALF_DAY = 12 * HOUR
/** Two firings this close are one, as when a request counts from the message and her promise from the reply. */
const SAME_TIME = 4 * MINUTE
/** For this long, "it" means what was last stored, and a bare time answers her "when?". */
const JUST_SAID = 15 * MINUTE
/** A firing that was sent within this time was on its minute. */
const ON_TIME = 5 * MINUTE
/** An offer that two replies have passed over is not made a third time. */
const MOST_OFFERS = 2
export const KEEP = {
  /** A firing can be confirmed for this long after it was last sent. */
  unconfirmed: 12 * HOUR,
  /** A repeat that could not go out in this time is dropped, as the reminder itself has come. */
  repeat: 2 * HOUR,
  /** After its last firing, an item may still be snoozed or confirmed, or the clock may prove wrong. */
  finished: 7 * DAY,
  /** Later than this, it is no use asking how a big day went. */
  bigDay: 3 * DAY,
}

/** Whether she sends a message at the item's time. The other kinds only last. */
export const fires = ({ kind }: Pick<Item, 'kind'>): boolean => kind === 'reminder' || kind === 'promise'

export const isRecent = (at: number, scene: Scene): boolean => Math.abs(scene.at - at) < JUST_SAID

export const lastSent = ({ sent }: Agenda, { id }: Item): Sent | undefined => sent.findLast((each) => each.id === id)

export const isDone = ({ done }: Item, firing: number): boolean => done?.some(({ at }) => at === firing) ?? false

/** Every firing up to this instant has been sent, or came before the item was set. */
export function settledUntil(agenda: Agenda, item: Item, scene: Scene): number {
  const sent = lastSent(agenda, item)
  const inThisZone = sent && item.series ? instantOf(sent.wall, zoneOf(item, scene)) : -Infinity
  return Math.max(item.series?.since ?? -Infinity, sent?.at ?? -Infinity, inThisZone)
}

/** When it next fires or begins, if it does. Of several firings that were missed, only the latest is still owed. */
export function nextAt(agenda: Agenda, item: Item, scene: Scene): number | undefined {
  if (!fires(item)) return item.at
  if (item.paused) return firingAfter(item, scene.at, scene)
  const next = firingAfter(item, settledUntil(agenda, item, scene), scene)
  if (next === undefined || (!item.series && isDone(item, next))) return undefined
  return next > scene.at ? next : lastFiring(item, next - 1, scene.at, scene)?.at
}

/** The firing that waits for the user's confirmation, if they asked for repeats. It may have had them all. */
export function unconfirmed(agenda: Agenda, item: Item, scene: Scene): Sent | undefined {
  const sent = item.again && !item.paused ? lastSent(agenda, item) : undefined
  const isOpen = sent && scene.at - sent.lastAt < KEEP.unconfirmed && !isDone(item, sent.at)
  return isOpen && firingAt(item, sent.at, scene) ? sent : undefined
}

/** The next message about an item: at its next firing, or sooner to repeat the last. */
export function nextDue(agenda: Agenda, item: Item, scene: Scene): Due | undefined {
  const { id, kind, text, chat, again } = item
  const next = nextAt(agenda, item, scene)
  const open = unconfirmed(agenda, item, scene)
  if (open && again && open.repeats < MOST.repeats) {
    const at = open.lastAt + again * MINUTE
    if (scene.at - at < KEEP.repeat && (next ?? Infinity) > Math.max(at, scene.at))
      return { id, kind, text, chat, at, firing: open.at, repeat: open.repeats + 1 }
  }
  return next === undefined ? undefined : { id, kind, text, chat, at: next, firing: next, ...(again && { repeat: 0 }) }
}

/** The time under which an item is listed: that of its next message, or else its own. */
export const listedAt = (agenda: Agenda, item: Item, scene: Scene): number =>
  nextDue(agenda, item, scene)?.at ?? item.at

export const quietAt = (agenda: Agenda, at: number): Item | undefined =>
  agenda.items.find(({ kind, at: from, until = Infinity }) => kind === 'quiet' && from - MINUTE <= at && at < until)

/** A promise of hers gives way to a quiet that was asked for after it. A reminder does not: they asked for both. */
function isSilenced(agenda: Agenda, item: Item): boolean {
  const quiet = item.kind === 'promise' ? quietAt(agenda, item.at) : undefined
  return quiet !== undefined && !quiet.lifts && quiet.madeAt > item.madeAt
}

/** Whether she has said it, or has been offered it often enough. */
export const isSpent = ({ marks }: Agenda, key: string): boolean =>
  marks.some((mark) => mark.key === key && (mark.said || mark.offers >= MOST_OFFERS))

/** Names the entry in `marks` that closes a worry. */
export const worryKey = ({ id, at }: Item): string => `worry a${id} ${at}`

function isOver(agenda: Agenda, item: Item, scene: Scene): boolean {
  if (item.kind === 'worry' && isSpent(agenda, worryKey(item))) return true
  if (fires(item)) return !nextDue(agenda, item, scene) || (item.at < scene.at && isSilenced(agenda, item))
  return item.until !== undefined && scene.at - item.until >= (item.kind === 'day' ? KEEP.bigDay : 0)
}

export const openItems = (agenda: Agenda, scene: Scene): Item[] =>
  agenda.items.filter((item) => !isOver(agenda, item, scene))

/** With the reminders that have finished since then, which the user may still speak of. */
export const openOrSentSince = (agenda: Agenda, since: number, scene: Scene): Item[] =>
  agenda.items.filter(
    (item) =>
      !isOver(agenda, item, scene) ||
      (item.kind === 'reminder' && (lastSent(agenda, item)?.lastAt ?? item.done?.at(-1)?.saidAt ?? 0) > since),
  )

/** The open items. What is paused comes last. */
export const soonestFirst = (agenda: Agenda, scene: Scene): Item[] =>
  openItems(agenda, scene)
    .map((item) => ({ item, at: listedAt(agenda, item, scene) }))
    .sort((a, b) => Number(a.item.paused ?? false) - Number(b.item.paused ?? false) || a.at - b.at)
    .map(({ item }) => item)

/** What she must say now, oldest first. Cached, as each event asks several times. */
export const dueItems = memoOn(
  (agenda: Agenda, scene: Scene): Due[] =>
    agenda.items
      .filter((item) => fires(item) && !item.paused && !isSilenced(agenda, item))
      .flatMap((item) => nextDue(agenda, item, scene) ?? [])
      .filter(({ at }) => at <= scene.at)
      .sort((a, b) => a.at - b.at),
  (scene) => [scene.at, scene.userZone, scene.persona],
)

/** Whether something fires at a time that she has named. More than an hour ahead, her "nine" may be any 09:00 or 21:00. */
export function firesAround(agenda: Agenda, at: number, scene: Scene): boolean {
  return agenda.items.filter(fires).some((item) => {
    const apart = Math.abs((nextDue(agenda, item, scene)?.at ?? Number.NaN) - at)
    const onTheDial = at - scene.at < HOUR ? apart : Math.abs(((apart + HALF_DAY / 2) % HALF_DAY) - HALF_DAY / 2)
    return onTheDial <= SAME_TIME || lastFiring(item, at - SAME_TIME, at + SAME_TIME, scene) !== undefined
  })
}

/** Adds the keys of items that have left the agenda to its `finished` or `cancelled`. */
export const appendKeys = (keys: readonly number[], gone: readonly Item[]): number[] =>
  [...keys, ...gone.flatMap((item) => (fires(item) && item.key) || [])].slice(-MOST.gone)

function moveToPast(agenda: Agenda, item: Item): Agenda {
  const { said, done, ...rest } = item
  return {
    ...agenda,
    items: agenda.items.filter(({ id }) => id !== item.id),
    finished: appendKeys(agenda.finished, [item]),
    past: [...agenda.past, { kept: !isSilenced(agenda, item), ...rest }].slice(-MOST.past),
  }
}

/** A quiet with no end named is over when the user comes back of their own accord. */
export const liftOpenQuiets = (agenda: Agenda, scene: Scene): Agenda =>
  agenda.items
    .filter(({ lifts, until, at }) => lifts && until === undefined && at <= scene.at && !isRecent(at, scene))
    .reduce(moveToPast, agenda)

function recordFiring(agenda: Agenda, { id, firing }: Due, scene: Scene): Agenda {
  const item = agenda.items.find((each) => each.id === id)
  if (!item) return agenda
  const last = lastSent(agenda, item)
  const isRepeat = last?.at === firing
  const wall = wallFor(item, scene, firing)
  const isMoved = !item.series || item.series.exceptions.some(({ instead }) => instead.includes(wall))
  // A firing that was snoozed is the same dose as this one, so its record is replaced.
  const isSnoozed =
    last && isMoved && firing - last.at < HALF_DAY && !isDone(item, last.at) && !firingAt(item, last.at, scene)
  const record = isRepeat
    ? { ...last, lastAt: scene.at, repeats: last.repeats + 1 }
    : { id, at: firing, wall, sentAt: scene.at, lastAt: scene.at, repeats: 0 }
  const earlier = agenda.sent.filter((each) => each.id === id && !((isRepeat || isSnoozed) && each === last))
  const history = [...earlier, record].filter(({ at }) => item.again || firing - at < DAY).slice(-MOST.history)
  return { ...agenda, sent: [...agenda.sent.filter((each) => each.id !== id), ...history] }
}

/** Notes that these have gone out, and clears away what finished long ago. An item that was moved meanwhile still fires. */
export function markSent(agenda: Agenda, due: readonly Due[], scene: Scene): Agenda {
  if (due.length === 0) return agenda
  const noted = due.reduce((now, each) => recordFiring(now, each, scene), agenda)
  const isOld = (at: number): boolean => scene.at - at > KEEP.finished
  const isSpent = (item: Item): boolean =>
    isOld(Math.max(item.madeAt, item.at, lastSent(noted, item)?.lastAt ?? 0)) && isOver(noted, item, scene)
  const tidy = noted.items.filter((item) => fires(item) && isSpent(item)).reduce(moveToPast, noted)
  const isKept = ({ id, lastAt }: Sent): boolean => !isOld(lastAt) || tidy.items.some((item) => item.id === id)
  return { ...tidy, sent: tidy.sent.filter(isKept).slice(-MOST.sent) }
}

/**
 * After the clock has been set back, forgets the firings that were sent too early, so that they come again. One that was
 * sent on its minute less than half a day ahead stays sent. Gives the same agenda if there is nothing to put right.
 */
export function forgetEarlyFirings(agenda: Agenda, scene: Scene): Agenda {
  const early = agenda.sent.filter(
    ({ at, sentAt }) => sentAt - scene.at > HALF_DAY || (at > scene.at && sentAt - at >= ON_TIME),
  )
  const isAffected = ({ id, series }: Item): boolean =>
    (series?.since ?? 0) > scene.at + ON_TIME || early.some((sent) => sent.id === id)
  if (early.length === 0 && !agenda.items.some(isAffected)) return agenda
  const putRight = (item: Item): Item =>
    withSeries({ ...item, done: item.done?.filter(({ saidAt }) => saidAt <= scene.at) }, { since: scene.at - ON_TIME })
  return {
    ...agenda,
    sent: agenda.sent.filter((sent) => !early.includes(sent)),
    items: agenda.items.map((item) => (isAffected(item) ? putRight(item) : item)),
  }
}
