/** The one way to change what she knows: the entries, the agenda and the profile. Every change is logged. */
import { InputError } from '../../base/shape.js';
import { nextAt } from '../modules/agenda/index.js';
import { profileShape } from '../modules/memory/profile.js';
import { unhush } from '../modules/memory/record.js';
import { freshDossier, isFixed } from '../modules/memory/shape.js';
import { later } from '../scene.js';
import { Refusal } from './change.js';
import { entryWith, remembered, revised } from './entries.js';
import { keepingToday } from './exceptions.js';
import { forget } from './forget.js';
import { cancelled, firingsChanged, itemWith, moved, scheduled } from './items.js';
import { logged, obstacleTo, recordOf, touchSame, withRecords } from './log.js';
/** Their changes wait for the next conversation's dossier, so that the request stays cached. The cue tells of them. */
const IN_TURN = ['reading', 'rule', 'reply', 'reflection'];
const BY_HAND = ['page', 'command', 'library'];
function profiled({ profile }, { fields }) {
    const given = profileShape.parse(fields);
    const names = Object.keys(fields).filter((name) => given[name] !== profile[name]);
    const only = (whole) => Object.fromEntries(names.flatMap((name) => (whole[name] ? [[name, whole[name]]] : [])));
    return names.length > 0
        ? { op: 'profile', before: { profile: only(profile) }, after: { profile: only(given) } }
        : undefined;
}
/** A reminder still comes, without its subject. */
function hidden({ memory, agenda }, named) {
    const entries = (named.entries ?? []).map((id) => entryWith(memory, id));
    const items = (named.items ?? []).map((id) => itemWith(agenda, id));
    const after = {
        entries: entries.map((entry) => ({ ...entry, hushed: true })),
        items: items.map((item) => ({ ...item, text: '', ...(item.said && { said: undefined }) })),
    };
    return entries.length + items.length > 0 ? { op: 'hide', before: { entries, items }, after } : undefined;
}
function undone(state, id, scene) {
    const record = recordOf(state, id);
    const obstacle = record ? obstacleTo(state, record, scene) : 'unknown';
    if (!record || obstacle)
        throw new Refusal('unclear', ({ changes }) => changes.obstacles[obstacle ?? 'unknown'](id));
    // A series that comes back does not make up for the firings that it has missed.
    function current(item) {
        const isOwed = item.series && (nextAt(state.agenda, item, scene) ?? Infinity) <= scene.at;
        const back = item.series && isOwed ? { ...item, series: { ...item.series, since: scene.at } } : item;
        const now = record?.after.items?.find(({ id }) => id === item.id);
        return now ? keepingToday(state.agenda, now, back, scene) : back;
    }
    const { items } = record.before;
    return {
        op: 'undo',
        undoes: id,
        before: record.after,
        after: { ...record.before, ...(items && { items: items.map(current) }) },
    };
}
/** Undoing an undo puts the first change in force again. */
function toggled(state, id) {
    const record = id === undefined ? undefined : recordOf(state, id);
    if (!record)
        return state;
    const next = { ...record, undone: record.undone ? undefined : true, pending: undefined };
    const records = state.changes.records.map((each) => (each === record ? next : each));
    const memory = unhush(state.memory, record.pending?.hushed ?? []);
    return toggled(withRecords({ ...state, memory }, records), record.undoes);
}
function swapFor(state, change, by, scene) {
    const { memory, agenda } = state;
    const asked = by !== 'reflection';
    // 明天 means the day after it was said, however late that is read.
    const then = later(scene, change.lines?.at(-1)?.at ?? scene.at);
    switch (change.op) {
        case 'remember':
            return remembered(memory, change, asked, then);
        case 'revise':
            return revised(memory, change, asked, then);
        case 'schedule':
            return scheduled(agenda, change, then);
        case 'move':
            return moved(agenda, change, then);
        case 'skip':
        case 'shift':
        case 'pause':
        case 'resume':
        case 'done':
            return firingsChanged(agenda, change, then);
        case 'cancel':
            return cancelled(agenda, change.id);
        case 'profile':
            return profiled(state, change);
        case 'undo':
            return undone(state, change.id, scene);
        default:
            return hidden(state, change.named);
    }
}
/** Nobody has asked a reflection for anything. It may add, and may rework only what is its own kind of thing. */
const isReflections = ({ before: { entries = [], items = [], profile = {} } }) => !entries.some(isFixed) && items.every(({ kind }) => kind === 'day') && Object.keys(profile).length === 0;
/** A line may be read late, and must not overrule what the user has since set by hand. */
const isOvertaken = ({ changes }, swap, saidAt = Infinity) => changes.records.some((record) => record.at > saidAt && BY_HAND.includes(record.by) && touchSame(record, swap));
/** Throws an `InputError` or does it all. Gives its record, or nothing if all was as asked already. */
export function submit(state, change, by, scene) {
    if (change.op === 'forget')
        return forget(state, { ...change, op: 'forget' }, by, scene);
    const swap = swapFor(state, change, by, scene);
    if (!swap)
        return { state, result: undefined };
    if (by === 'reflection' && !isReflections(swap))
        throw new Refusal('unclear');
    if (isOvertaken(state, swap, change.lines?.at(-1)?.at))
        throw new Refusal('unclear');
    const lines = change.lines?.map(({ id }) => id) ?? [];
    const { state: next, result } = logged(toggled(state, swap.undoes), { ...swap, by, lines }, scene);
    const holds = IN_TURN.includes(by) && swap.op !== 'undo';
    return { state: holds ? next : { ...next, memory: freshDossier(next.memory) }, result };
}
/** As `submit`, for what a model or a rule proposes: a change that cannot be made is given back as its error. */
export function propose(state, change, by, scene) {
    try {
        return submit(state, change, by, scene);
    }
    catch (error) {
        if (error instanceof InputError)
            return { state, result: error };
        throw error;
    }
}
