/** Carries a change out and logs it, and says what stands in the way of taking one back. */
import { MOST, standing, withKeys } from '../modules/agenda/index.js';
import { withEntries } from '../modules/memory/catalogue.js';
import { CAPACITY, find } from '../modules/memory/shape.js';
import { CHANGES_KEPT } from './shape.js';
/** `all` is in the order of its ids, and stays so. */
function exchanged(all, before = [], after = []) {
    if (before.length + after.length === 0)
        return all;
    const [only, other] = after;
    if (before.length === 0 && only && !other && only.id > (all.at(-1)?.id ?? 0))
        return all.concat(after);
    const ids = new Set([...before, ...after].map(({ id }) => id));
    return [...all.filter(({ id }) => !ids.has(id)), ...after].sort((a, b) => a.id - b.id);
}
function swapped(state, { before, after }, scene) {
    const { memory, agenda } = state;
    const entries = exchanged(memory.entries, before.entries, after.entries);
    const all = exchanged(agenda.items, before.items, after.items);
    // What is over goes only when room is short, so that a clock that runs ahead for a while costs nothing.
    const items = all.length > MOST.items ? standing({ ...agenda, items: all }, scene) : all;
    const removed = before.items?.filter(({ id }) => !items.some((item) => item.id === id)) ?? [];
    const cancelled = withKeys(agenda.cancelled, removed);
    const unchanged = Object.entries(state.profile).filter(([field]) => !Object.hasOwn(before.profile ?? {}, field));
    return {
        ...state,
        memory: { ...withEntries(memory, entries), serial: Math.max(memory.serial, entries.at(-1)?.id ?? 0) },
        agenda: { ...agenda, items, cancelled, serial: Math.max(agenda.serial, items.at(-1)?.id ?? 0) },
        profile: { ...Object.fromEntries(unchanged), ...after.profile },
    };
}
export function logged(state, swap, scene) {
    const { serial, records } = state.changes;
    const record = { id: serial + 1, at: scene.at, ...swap };
    const kept = records.filter(({ pending }, place) => pending || records.length - place < CHANGES_KEPT);
    const changes = { serial: record.id, records: [...kept, record] };
    return { state: { ...swapped(state, swap, scene), changes }, result: record };
}
export const withRecords = (state, records) => ({
    ...state,
    changes: { ...state.changes, records },
});
export const recordOf = (state, id) => state.changes.records.findLast((record) => record.id === id);
const namesIn = ({ entries = [], items = [], profile = {} }) => [
    ...entries.map(({ id }) => `m${id}`),
    ...items.map(({ id }) => `a${id}`),
    ...Object.keys(profile),
];
export const subjectsOf = ({ before, after }) => [...namesIn(before), ...namesIn(after)];
export const touchSame = (a, b) => subjectsOf(a).some((name) => subjectsOf(b).includes(name));
/** Why it cannot be undone, if it cannot. */
export function obstacleTo(state, record, scene) {
    const { op, before, after } = record;
    if (record.undone)
        return 'undone';
    if (op === 'forget' ? !record.pending : op === 'undo' && recordOf(state, record.undoes ?? 0)?.op === 'forget')
        return 'final';
    const stands = (other) => op === 'undo' || !(other.undone || other.op === 'undo');
    const later = state.changes.records.filter((other) => other.id > record.id && stands(other));
    if (later.some((other) => touchSame(other, record)))
        return 'changed';
    // The agenda passes between characters and the log does not, so an id may have come to mean another item.
    const madeAt = (items, id) => items?.find((item) => item.id === id)?.madeAt;
    const there = op === 'schedule' || (op === 'move' && !after.items?.[0]?.series)
        ? standing(state.agenda, scene)
        : state.agenda.items;
    const isThere = (after.entries ?? []).every(({ id }) => find(state.memory.entries, id)) &&
        [before.items ?? [], after.items ?? []].flat().every(({ id }) => madeAt(there, id) === madeAt(after.items, id));
    if (!isThere)
        return 'over';
    const grows = (kind) => (before[kind]?.length ?? 0) - (after[kind]?.length ?? 0);
    const isFull = state.memory.entries.length + grows('entries') > CAPACITY ||
        (grows('items') > 0 && standing(state.agenda, scene).length + grows('items') > MOST.items);
    return isFull ? 'full' : undefined;
}
