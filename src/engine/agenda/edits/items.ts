/** Works out the item that results from a change. In each function, `scene` is the moment at which it was asked for. */
import { hash } from '../../../base/random.js'
import { MINUTE } from '../../../base/time.js'
import { quote } from '../../../text/quote.js'
import { type Change, type ChangeOf, type Days, Refusal } from '../../changes/change.js'
import type { Diff } from '../../changes/state.js'
import type { Scene } from '../../scene.js'
import { firings, firstOf, withoutExceptions } from '../firings.js'
import { fires, isRecent, lastSent, openItems } from '../items.js'
import { type Agenda, type Item, MOST } from '../state.js'
import { carryExceptions, keepTodaysDoses } from './exceptions.js'
import { confirm, resume, shift, skip } from './occurrences.js'
import { FURTHEST, timingFor } from './timing.js'

/** Two schedules that agree on this many firings are the same. */
const COMPARED = 100

export function requireItem(agenda: Agenda, id: number): Item {
  const item = agenda.items.find((each) => each.id === id)
  if (!item) throw new Refusal('unclear', (words) => words.agenda.noSuchItem(String(id)))
  return item
}

/** Refuses a time that has passed or is too far ahead. */
function checked(item: Item, change: Change, scene: Scene): Item {
  if ((fires(item) ? item.at : (item.until ?? Infinity)) <= scene.at && item.kind !== 'day') throw new Refusal('past')
  if (!(item.at - scene.at < FURTHEST) || (item.until ?? item.at) - scene.at > FURTHEST)
    throw new Refusal('cannot', ({ timing }) => timing.tooFar)
  return withSource(item, change)
}

/** With its text cut to length, and the journal lines of the change added to its own. */
function withSource(item: Item, { lines = [] }: Change): Item {
  const ids = [...new Set([...item.lines, ...lines.map(({ id }) => id)])].slice(-MOST.lines)
  return { ...item, text: quote(item.text, MOST.text), lines: ids }
}

const diffOf = (op: Diff['op'], old: Item | undefined, item?: Item): Diff => ({
  op,
  before: old ? { items: [old] } : {},
  after: item ? { items: [item] } : {},
})

/** Whether two items have the very same words on the very same schedule, whatever its exceptions. */
export function isSame(a: Item, b: Item, scene: Scene): boolean {
  function times(item: Item): string {
    const coming = item.series ? firstOf(firings(withoutExceptions(item), scene, scene.at), COMPARED) : [item]
    return coming.map(({ at }) => at).join()
  }
  return a.kind === b.kind && a.text === b.text && a.until === b.until && times(a) === times(b)
}

function withDaysSkipped(agenda: Agenda, item: Item, days: readonly Days[] | undefined, scene: Scene): Item {
  const left = (days?.length && skip(agenda, item, days, scene)) || item
  if (left === 'gone') throw new Refusal('vague')
  return left
}

/** Asking again for an item that is there resumes and renews it, and makes no second one. */
export function scheduleItem(agenda: Agenda, change: ChangeOf<'schedule'>, scene: Scene): Diff {
  const { when, except, lines = [] } = change
  const timed = {
    at: scene.at,
    ...change.item,
    ...(when && timingFor(when, scene)),
    id: agenda.serial + 1,
    key: hash(scene.seed, scene.persona.id, agenda.serial, scene.at),
    chat: lines.at(-1)?.chat,
    madeAt: scene.at,
    lines: [],
  }
  const all = openItems(agenda, scene)
  const old = all.find((each) => isSame(each, timed, scene))
  if (!old && all.length >= MOST.items) throw new Refusal('full', ({ agenda }) => agenda.says.full)
  const renewed = old && {
    ...((old.paused && resume(agenda, old, [], scene)) || old),
    at: timed.at,
    again: timed.again ?? old.again,
  }
  return diffOf('schedule', old, checked(withDaysSkipped(agenda, renewed ?? timed, except, scene), change, scene))
}

export function moveItem(agenda: Agenda, change: ChangeOf<'move'>, scene: Scene): Diff {
  const old = requireItem(agenda, change.id)
  const { when, span, text, again = old.again } = change
  const timing = span ?? timingFor(when ?? {}, scene, old)
  const until = old.until === undefined ? undefined : old.until + timing.at - old.at
  const reworded = { ...old, text: text || old.text, again: again || undefined, madeAt: scene.at }
  const next = { ...reworded, until, ...timing }
  if (next.series && !fires(old)) throw new Refusal('cannot', ({ timing }) => timing.onlyReminders)
  const timesOf = ({ at, until, zone, series }: Item): string =>
    JSON.stringify([zone, until, series ? [series.starts, series.rrule, series.until] : Math.floor(at / MINUTE)])
  // "Make it ten from now on", in answer to the reminder, is about today's dose too.
  const putOff = isRecent(lastSent(agenda, old)?.lastAt ?? 0, scene)
  const retimed = (): Item =>
    carryExceptions(old, checked({ ...next, paused: next.series && old.paused }, change, scene), scene)
  const isRetimed = span !== undefined || timesOf(next) !== timesOf(old)
  const item = isRetimed ? keepTodaysDoses(agenda, old, retimed(), scene, putOff) : withSource(reworded, change)
  return diffOf('move', old, withDaysSkipped(agenda, item, change.except, scene))
}

export const cancelItem = (agenda: Agenda, id: number): Diff => diffOf('cancel', requireItem(agenda, id))

type OfFirings = ChangeOf<'skip' | 'shift' | 'pause' | 'resume' | 'done'>

function editFirings(agenda: Agenda, old: Item, change: OfFirings, scene: Scene): Item | 'gone' | undefined {
  switch (change.op) {
    case 'skip':
      return skip(agenda, old, change.days, scene)
    case 'shift':
      return shift(agenda, old, change, scene)
    case 'resume':
      return resume(agenda, old, change.days, scene)
    case 'done':
      return confirm(agenda, old, change.days, scene)
    case 'pause':
      if (!old.series) throw new Refusal('cannot', ({ timing }) => timing.pausesOnce)
      return { ...old, paused: true }
  }
}

/** For a single reminder, a skip cancels it and a shift moves it. Gives nothing if it has no such firing. */
export function changeFirings(agenda: Agenda, change: OfFirings, scene: Scene): Diff | undefined {
  const old = requireItem(agenda, change.id)
  if (!fires(old)) throw new Refusal('cannot', ({ timing }) => timing.onlyReminders)
  const item = editFirings(agenda, old, change, scene)
  if (item === 'gone') return diffOf('cancel', old)
  return item && diffOf(change.op === 'shift' && !old.series ? 'move' : change.op, old, item)
}
