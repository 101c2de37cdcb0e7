/** Carries a change out and logs it, and says what stands in the way of taking one back. */

import type { Words } from '../../language/index.js'
import { MOST, standing, withKeys } from '../agenda/index.js'
import { withEntries } from '../memory/catalogue.js'
import { CAPACITY, find } from '../memory/state.js'
import type { Profile } from '../profile/state.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { CHANGES_KEPT, type Logged, type Side, type Swap } from './state.js'

type Obstacle = keyof Words['changes']['obstacles']

/** `all` is in the order of its ids, and stays so. */
function exchanged<T extends { id: number }>(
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

function swapped(state: State, { before, after }: Swap, scene: Scene): State {
  const { memory, agenda } = state
  const entries = exchanged(memory.entries, before.entries, after.entries)
  const all = exchanged(agenda.items, before.items, after.items)
  // What is over goes only when room is short, so that a clock that runs ahead for a while costs nothing.
  const items = all.length > MOST.items ? standing({ ...agenda, items: all }, scene) : all
  const removed = before.items?.filter(({ id }) => !items.some((item) => item.id === id)) ?? []
  const cancelled = withKeys(agenda.cancelled, removed)
  const unchanged = Object.entries(state.profile).filter(([field]) => !Object.hasOwn(before.profile ?? {}, field))
  return {
    ...state,
    memory: { ...withEntries(memory, entries), serial: Math.max(memory.serial, entries.at(-1)?.id ?? 0) },
    agenda: { ...agenda, items, cancelled, serial: Math.max(agenda.serial, items.at(-1)?.id ?? 0) },
    profile: { ...(Object.fromEntries(unchanged) as Profile), ...after.profile },
  }
}

export function logged(state: State, swap: Swap & Pick<Logged, 'by' | 'lines'>, scene: Scene): Edited<Logged> {
  const { serial, records } = state.changes
  const record = { id: serial + 1, at: scene.at, ...swap }
  const kept = records.filter(({ pending }, place) => pending || records.length - place < CHANGES_KEPT)
  const changes = { serial: record.id, records: [...kept, record] }
  return { state: { ...swapped(state, swap, scene), changes }, result: record }
}

export const withRecords = (state: State, records: readonly Logged[]): State => ({
  ...state,
  changes: { ...state.changes, records },
})

export const recordOf = (state: State, id: number): Logged | undefined =>
  state.changes.records.findLast((record) => record.id === id)

const namesIn = ({ entries = [], items = [], profile = {} }: Side): string[] => [
  ...entries.map(({ id }) => `m${id}`),
  ...items.map(({ id }) => `a${id}`),
  ...Object.keys(profile),
]

export const subjectsOf = ({ before, after }: Swap): string[] => [...namesIn(before), ...namesIn(after)]
export const touchSame = (a: Swap, b: Swap): boolean => subjectsOf(a).some((name) => subjectsOf(b).includes(name))

/** Why it cannot be undone, if it cannot. */
export function obstacleTo(state: State, record: Logged, scene: Scene): Obstacle | undefined {
  const { op, before, after } = record
  if (record.undone) return 'undone'
  if (op === 'forget' ? !record.pending : op === 'undo' && recordOf(state, record.undoes ?? 0)?.op === 'forget')
    return 'final'
  const stands = (other: Logged): boolean => op === 'undo' || !(other.undone || other.op === 'undo')
  const later = state.changes.records.filter((other) => other.id > record.id && stands(other))
  if (later.some((other) => touchSame(other, record))) return 'changed'
  // The agenda passes between characters and the log does not, so an id may have come to mean another item.
  const madeAt = (items: Side['items'], id: number): unknown => items?.find((item) => item.id === id)?.madeAt
  const there =
    op === 'schedule' || (op === 'move' && !after.items?.[0]?.series)
      ? standing(state.agenda, scene)
      : state.agenda.items
  const isThere =
    (after.entries ?? []).every(({ id }) => find(state.memory.entries, id)) &&
    [before.items ?? [], after.items ?? []].flat().every(({ id }) => madeAt(there, id) === madeAt(after.items, id))
  if (!isThere) return 'over'
  const grows = (kind: 'entries' | 'items'): number => (before[kind]?.length ?? 0) - (after[kind]?.length ?? 0)
  const isFull =
    state.memory.entries.length + grows('entries') > CAPACITY ||
    (grows('items') > 0 && standing(state.agenda, scene).length + grows('items') > MOST.items)
  return isFull ? 'full' : undefined
}
