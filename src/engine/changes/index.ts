/** The one way to change what she knows: the entries, the agenda and the profile. Every change is logged. */
import { InputError } from '../../base/shape.js'
import { keepTodaysDoses } from '../agenda/edits/exceptions.js'
import { cancelItem, changeFirings, moveItem, requireItem, scheduleItem } from '../agenda/edits/items.js'
import { withSeries } from '../agenda/firings.js'
import { nextAt } from '../agenda/items.js'
import type { Item } from '../agenda/state.js'
import { addEntry, requireEntry, reviseEntry } from '../memory/edits.js'
import { mayRework } from '../memory/import-record.js'
import { unhush } from '../memory/record.js'
import { idsOf, isFixed, type StoredEntry, withoutDossier, withoutPeriodsOf } from '../memory/state.js'
import { type Profile, profileShape } from '../profile/state.js'
import { later, type Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { withoutNotesOn } from '../together/state.js'
import { type Change, type ChangeOf, type Named, Refusal } from './change.js'
import { forget } from './forget.js'
import { applyAndLog, findRecord, obstacleToUndo, touchSame, updateRecord } from './log.js'
import type { Author, Diff, LogRecord } from './state.js'

/** Their changes wait for the next conversation's dossier, so that the request stays cached. The cue tells of them. */
const IN_TURN: readonly Author[] = ['reading', 'rule', 'reply', 'reflection']
const BY_HAND: readonly Author[] = ['page', 'command', 'library']

function profileDiff({ profile }: State, { fields }: ChangeOf<'profile'>): Diff | undefined {
  const given = profileShape.parse(fields)
  const names = (Object.keys(fields) as (keyof Profile)[]).filter((name) => given[name] !== profile[name])
  const side = (whole: Profile) => ({
    profile: Object.fromEntries(names.flatMap((name) => (whole[name] ? [[name, whole[name]]] : []))),
  })
  return names.length > 0 ? { op: 'profile', before: side(profile), after: side(given) } : undefined
}

/** A hidden reminder still comes, without its subject. */
function hideDiff({ memory, agenda }: State, named: Named): Diff | undefined {
  const entries = (named.entries ?? []).map((id) => requireEntry(memory, id))
  const items = (named.items ?? []).map((id) => requireItem(agenda, id))
  const after = {
    entries: entries.map((entry) => ({ ...entry, hushed: true })),
    items: items.map((item) => ({ ...item, text: '', ...(item.said && { said: undefined }) })),
  }
  return entries.length + items.length > 0 ? { op: 'hide', before: { entries, items }, after } : undefined
}

function undoDiff(state: State, id: number, scene: Scene): Diff {
  const record = findRecord(state, id)
  const obstacle = record && obstacleToUndo(state, record, scene)
  if (!record || obstacle) throw new Refusal('unclear', ({ changes }) => changes.obstacles[obstacle ?? 'unknown'](id))
  const { before, after } = record
  // A series that comes back does not make up for the firings that it has missed.
  function restore(item: Item): Item {
    const isOverdue = item.series && (nextAt(state.agenda, item, scene) ?? Infinity) <= scene.at
    const back = isOverdue ? withSeries(item, { since: scene.at }) : item
    const now = after.items?.find(({ id }) => id === item.id)
    return now ? keepTodaysDoses(state.agenda, now, back, scene) : back
  }
  function withDaysDone(entry: StoredEntry): StoredEntry {
    const { play } = requireEntry(state.memory, entry.id)
    return play ? { ...entry, play: withoutNotesOn(play, () => true) } : entry
  }
  return {
    op: 'undo',
    undoes: id,
    // A habit that goes has moved since its record, and the undoing of this is to bring that back.
    before: after.entries && !before.entries ? { ...after, entries: after.entries.map(withDaysDone) } : after,
    after: before.items ? { ...before, items: before.items.map(restore) } : before,
  }
}

/** Undoing an undo puts the first change in force again. */
function toggleUndone(state: State, id: number | undefined): State {
  const record = findRecord(state, id)
  if (!record) return state
  const memory = unhush(state.memory, record.pending?.hushed ?? [])
  const fields = { undone: record.undone ? undefined : true, pending: undefined }
  return toggleUndone(updateRecord({ ...state, memory }, record.id, fields), record.undoes)
}

function diffFor(state: State, change: Change, by: Author, scene: Scene): Diff | undefined {
  const { memory, agenda } = state
  // 明天 means the day after it was said, however late that is read.
  const then = later(scene, change.lines?.at(-1)?.at ?? scene.at)
  switch (change.op) {
    case 'remember':
      return addEntry(memory, change, by !== 'reflection', then)
    case 'revise':
      return reviseEntry(memory, change, by !== 'reflection', then)
    case 'schedule':
      return scheduleItem(agenda, change, then)
    case 'move':
      return moveItem(agenda, change, then)
    case 'cancel':
      return cancelItem(agenda, change.id)
    case 'profile':
      return profileDiff(state, change)
    case 'undo':
      return undoDiff(state, change.id, scene)
    case 'hide':
      return hideDiff(state, change.named)
    default:
      return changeFirings(agenda, change as ChangeOf<'skip' | 'shift' | 'pause' | 'resume' | 'done'>, then)
  }
}

/** Nobody has asked a reflection for anything. It may add, and may rework only loose entries, big days and worries. */
const isOpenToReflection = ({ before: { entries = [], items = [], profile = {} } }: Diff): boolean =>
  !entries.some(isFixed) &&
  items.every(({ kind }) => kind === 'day' || kind === 'worry') &&
  Object.keys(profile).length === 0

/** A line may be read late, and must not overrule what the user has since set by hand. */
const isOvertaken = ({ changes }: State, diff: Diff, saidAt = Infinity): boolean =>
  changes.records.some((record) => record.at > saidAt && BY_HAND.includes(record.by) && touchSame(record, diff))

/** The ids of the entries that a change rewords, hides or removes, with those that were merged into them. */
const retracted = ({ before, after }: Diff): number[] =>
  (before.entries ?? [])
    .filter((old) => !after.entries?.some(({ id, text, hushed }) => id === old.id && text === old.text && !hushed))
    .flatMap(idsOf)

/** Throws an `InputError` or does it all. Gives its record, or nothing if all was as asked already. */
export function submit(state: State, change: Change, by: Author, scene: Scene): Edited<LogRecord | undefined> {
  if (change.op === 'forget') return forget(state, change.named, change.lines, by, scene)
  const diff = diffFor(state, change, by, scene)
  if (!diff) return { state, result: undefined }
  if (by === 'reflection' && !isOpenToReflection(diff)) throw new Refusal('unclear')
  if (by === 'reflection' && diff.before.entries?.some((entry) => !mayRework(state.memory, entry, change.lines)))
    throw new Refusal('unclear')
  if (isOvertaken(state, diff, change.lines?.at(-1)?.at)) throw new Refusal('unclear')
  const lines = change.lines?.map(({ id }) => id) ?? []
  const { state: next, result } = applyAndLog(toggleUndone(state, diff.undoes), { ...diff, by, lines }, scene)
  const keepsDossier = IN_TURN.includes(by) && diff.op !== 'undo'
  // What a reflection rewords was true in its time.
  const memory = withoutPeriodsOf(next.memory, by === 'reflection' ? [] : retracted(diff))
  return { state: { ...next, memory: keepsDossier ? memory : withoutDossier(memory) }, result }
}

/** As `submit`, for what a model or a rule proposes: a change that cannot be made is given back as its error. */
export function trySubmit(
  state: State,
  change: Change,
  by: Author,
  scene: Scene,
): Edited<LogRecord | InputError | undefined> {
  try {
    return submit(state, change, by, scene)
  } catch (error) {
    if (error instanceof InputError) return { state, result: error }
    throw error
  }
}
