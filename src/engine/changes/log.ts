/** Applies a change and logs it, and says what stands in the way of undoing one. */
import type { Words } from '../../language/index.js'
import { appendKeys, openItems } from '../agenda/items.js'
import { MOST } from '../agenda/state.js'
import { findById } from '../memory/journal.js'
import { CAPACITY, type StoredEntry } from '../memory/state.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import type { Diff, LogRecord, Side } from './state.js'

/** Older changes can no longer be undone. An entry keeps its former wordings regardless. */
const RECORDS_KEPT = 300

/** `all` is in the order of its ids, and stays so. */
function replaceById<T extends { id: number }>(
  all: readonly T[],
  before: readonly T[] = [],
  after: readonly T[] = [],
): readonly T[] {
  if (before.length + after.length === 0) return all
  const [only, other] = after
  if (before.length === 0 && only && !other && only.id > (all.at(-1)?.id ?? 0)) return all.concat(after)
  const ids = new Set([...before, ...after].map(({ id }) => id))
  return [...all.filter(({ id }) => !ids.has(id)), ...after].sort((a, b) => a.id - b.id)
}

export function applyAndLog(
  state: State,
  diff: Diff & Pick<LogRecord, 'by' | 'lines'>,
  scene: Scene,
): Edited<LogRecord> {
  const { memory, agenda, profile, changes } = state
  const { before, after } = diff
  // Where a game stands moves without the log, so a change neither records that nor sets it back.
  const withPlay = (entry: StoredEntry): StoredEntry => {
    const play = findById(memory.entries, entry.id)?.play
    return play ? { ...entry, play } : entry
  }
  const withoutPlay = (side: Side): Side =>
    side.entries && after.entries && before.entries
      ? { ...side, entries: side.entries.map(({ play, ...entry }) => entry) }
      : side
  const entries = replaceById(memory.entries, before.entries, after.entries?.map(withPlay))
  const all = replaceById(agenda.items, before.items, after.items)
  // Items that are over go only when room is short, so that a clock that runs ahead for a while costs nothing.
  const items = all.length > MOST.items ? openItems({ ...agenda, items: all }, scene) : all
  const removed = before.items?.filter(({ id }) => !items.some((item) => item.id === id)) ?? []
  const unchanged = Object.entries(profile).filter(([field]) => !Object.hasOwn(before.profile ?? {}, field))
  const record = {
    id: changes.serial + 1,
    at: scene.at,
    ...diff,
    before: withoutPlay(before),
    after: withoutPlay(after),
  }
  const kept = changes.records.filter(({ pending }, place) => pending || changes.records.length - place < RECORDS_KEPT)
  const next = {
    ...state,
    memory: { ...memory, entries, serial: Math.max(memory.serial, entries.at(-1)?.id ?? 0) },
    agenda: {
      ...agenda,
      items,
      cancelled: appendKeys(agenda.cancelled, removed),
      serial: Math.max(agenda.serial, items.at(-1)?.id ?? 0),
    },
    profile: { ...Object.fromEntries(unchanged), ...after.profile },
    changes: { serial: record.id, records: [...kept, record] },
  }
  return { state: next, result: record }
}

export const findRecord = (state: State, id: number | undefined): LogRecord | undefined =>
  state.changes.records.findLast((record) => record.id === id)

export function updateRecord(state: State, id: number, fields: Partial<LogRecord>): State {
  const records = state.changes.records.map((record) => (record.id === id ? { ...record, ...fields } : record))
  return { ...state, changes: { ...state.changes, records } }
}

/** What a change touches: `m1` for an entry, `a1` for an item, and a profile's field by its name. */
export const subjectsOf = ({ before, after }: Diff): string[] =>
  [before, after].flatMap(({ entries = [], items = [], profile = {} }) => [
    ...entries.map(({ id }) => `m${id}`),
    ...items.map(({ id }) => `a${id}`),
    ...Object.keys(profile),
  ])

export const touchSame = (a: Diff, b: Diff): boolean => subjectsOf(a).some((name) => subjectsOf(b).includes(name))

/** Why the change cannot be undone, if it cannot. */
export function obstacleToUndo(
  state: State,
  record: LogRecord,
  scene: Scene,
): keyof Words['changes']['obstacles'] | undefined {
  const { memory, agenda, changes } = state
  const { op, before, after } = record
  if (record.undone) return 'undone'
  if (op === 'forget' ? !record.pending : op === 'undo' && findRecord(state, record.undoes)?.op === 'forget')
    return 'final'
  const isInForce = (other: LogRecord): boolean => op === 'undo' || !(other.undone || other.op === 'undo')
  if (changes.records.some((other) => other.id > record.id && isInForce(other) && touchSame(other, record)))
    return 'changed'
  // The agenda passes between characters and the log does not, so an id may have come to mean another item.
  const madeAt = (items: Side['items'], id: number): unknown => items?.find((item) => item.id === id)?.madeAt
  const mustBeAhead = op === 'schedule' || (op === 'move' && !after.items?.[0]?.series)
  const items = mustBeAhead ? openItems(agenda, scene) : agenda.items
  const isThere =
    (after.entries ?? []).every(({ id }) => findById(memory.entries, id)) &&
    [before.items ?? [], after.items ?? []].flat().every(({ id }) => madeAt(items, id) === madeAt(after.items, id))
  if (!isThere) return 'over'
  const growth = (kind: 'entries' | 'items'): number => (before[kind]?.length ?? 0) - (after[kind]?.length ?? 0)
  const isFull =
    memory.entries.length + growth('entries') > CAPACITY ||
    (growth('items') > 0 && openItems(agenda, scene).length + growth('items') > MOST.items)
  return isFull ? 'full' : undefined
}
