/** The one way to change what she knows: the entries, the agenda and the profile. Every change is logged. */
import { InputError } from '../../base/shape.js'
import { keepingToday } from '../agenda/edits/exceptions.js'
import { cancelled, firingsChanged, itemWith, moved, scheduled } from '../agenda/edits/items.js'
import { type Item, nextAt } from '../agenda/index.js'
import { entryWith, remembered, revised } from '../memory/edits.js'
import { unhush } from '../memory/record.js'
import { freshDossier, isFixed } from '../memory/state.js'
import { type Profile, profileShape } from '../profile/state.js'
import { later, type Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { type Change, type ChangeOf, type Named, Refusal } from './change.js'
import { forget } from './forget.js'
import { logged, obstacleTo, recordOf, touchSame, withRecords } from './log.js'
import type { Author, Logged, Swap } from './state.js'

/** Their changes wait for the next conversation's dossier, so that the request stays cached. The cue tells of them. */
const IN_TURN: readonly Author[] = ['reading', 'rule', 'reply', 'reflection']
const BY_HAND: readonly Author[] = ['page', 'command', 'library']

function profiled({ profile }: State, { fields }: ChangeOf<'profile'>): Swap | undefined {
  const given = profileShape.parse(fields)
  const names = (Object.keys(fields) as (keyof Profile)[]).filter((name) => given[name] !== profile[name])
  const only = (whole: Profile): Profile =>
    Object.fromEntries(names.flatMap((name) => (whole[name] ? [[name, whole[name]]] : [])))
  return names.length > 0
    ? { op: 'profile', before: { profile: only(profile) }, after: { profile: only(given) } }
    : undefined
}

/** A reminder still comes, without its subject. */
function hidden({ memory, agenda }: State, named: Named): Swap | undefined {
  const entries = (named.entries ?? []).map((id) => entryWith(memory, id))
  const items = (named.items ?? []).map((id) => itemWith(agenda, id))
  const after = {
    entries: entries.map((entry) => ({ ...entry, hushed: true })),
    items: items.map((item) => ({ ...item, text: '', ...(item.said && { said: undefined }) })),
  }
  return entries.length + items.length > 0 ? { op: 'hide', before: { entries, items }, after } : undefined
}

function undone(state: State, id: number, scene: Scene): Swap {
  const record = recordOf(state, id)
  const obstacle = record ? obstacleTo(state, record, scene) : 'unknown'
  if (!record || obstacle) throw new Refusal('unclear', ({ changes }) => changes.obstacles[obstacle ?? 'unknown'](id))
  // A series that comes back does not make up for the firings that it has missed.
  function current(item: Item): Item {
    const isOwed = item.series && (nextAt(state.agenda, item, scene) ?? Infinity) <= scene.at
    const back = item.series && isOwed ? { ...item, series: { ...item.series, since: scene.at } } : item
    const now = record?.after.items?.find(({ id }) => id === item.id)
    return now ? keepingToday(state.agenda, now, back, scene) : back
  }
  const { items } = record.before
  return {
    op: 'undo',
    undoes: id,
    before: record.after,
    after: { ...record.before, ...(items && { items: items.map(current) }) },
  }
}

/** Undoing an undo puts the first change in force again. */
function toggled(state: State, id: number | undefined): State {
  const record = id === undefined ? undefined : recordOf(state, id)
  if (!record) return state
  const next = { ...record, undone: record.undone ? undefined : true, pending: undefined }
  const records = state.changes.records.map((each) => (each === record ? next : each))
  const memory = unhush(state.memory, record.pending?.hushed ?? [])
  return toggled(withRecords({ ...state, memory }, records), record.undoes)
}

function swapFor(state: State, change: Change, by: Author, scene: Scene): Swap | undefined {
  const { memory, agenda } = state
  const asked = by !== 'reflection'
  // 明天 means the day after it was said, however late that is read.
  const then = later(scene, change.lines?.at(-1)?.at ?? scene.at)
  switch (change.op) {
    case 'remember':
      return remembered(memory, change, asked, then)
    case 'revise':
      return revised(memory, change, asked, then)
    case 'schedule':
      return scheduled(agenda, change, then)
    case 'move':
      return moved(agenda, change, then)
    case 'skip':
    case 'shift':
    case 'pause':
    case 'resume':
    case 'done':
      return firingsChanged(agenda, change as ChangeOf<typeof change.op>, then)
    case 'cancel':
      return cancelled(agenda, change.id)
    case 'profile':
      return profiled(state, change)
    case 'undo':
      return undone(state, change.id, scene)
    default:
      return hidden(state, change.named)
  }
}

/** Nobody has asked a reflection for anything. It may add, and may rework only what is its own kind of thing. */
const isReflections = ({ before: { entries = [], items = [], profile = {} } }: Swap): boolean =>
  !entries.some(isFixed) && items.every(({ kind }) => kind === 'day') && Object.keys(profile).length === 0

/** A line may be read late, and must not overrule what the user has since set by hand. */
const isOvertaken = ({ changes }: State, swap: Swap, saidAt = Infinity): boolean =>
  changes.records.some((record) => record.at > saidAt && BY_HAND.includes(record.by) && touchSame(record, swap))

/** Throws an `InputError` or does it all. Gives its record, or nothing if all was as asked already. */
export function submit(state: State, change: Change, by: Author, scene: Scene): Edited<Logged | undefined> {
  if (change.op === 'forget') return forget(state, { ...change, op: 'forget' }, by, scene)
  const swap = swapFor(state, change, by, scene)
  if (!swap) return { state, result: undefined }
  if (by === 'reflection' && !isReflections(swap)) throw new Refusal('unclear')
  if (isOvertaken(state, swap, change.lines?.at(-1)?.at)) throw new Refusal('unclear')
  const lines = change.lines?.map(({ id }) => id) ?? []
  const { state: next, result } = logged(toggled(state, swap.undoes), { ...swap, by, lines }, scene)
  const holds = IN_TURN.includes(by) && swap.op !== 'undo'
  return { state: holds ? next : { ...next, memory: freshDossier(next.memory) }, result }
}

/** As `submit`, for what a model or a rule proposes: a change that cannot be made is given back as its error. */
export function propose(
  state: State,
  change: Change,
  by: Author,
  scene: Scene,
): Edited<Logged | InputError | undefined> {
  try {
    return submit(state, change, by, scene)
  } catch (error) {
    if (error instanceof InputError) return { state, result: error }
    throw error
  }
}
