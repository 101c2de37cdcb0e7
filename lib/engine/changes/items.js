/** What a change makes of the agenda. */
import { hash } from '../../base/random.js';
import { MINUTE } from '../../base/time.js';
import { quote } from '../../text/quote.js';
import { fires, firings, firstOf, isRecent, lastSent, MOST, regular, standing, } from '../modules/agenda/index.js';
import { Refusal } from './change.js';
import { carriedOver, keepingToday } from './exceptions.js';
import { confirm, FURTHEST, resume, shift, skip } from './occurrences.js';
import { timingFor } from './schedule.js';
/** Two schedules that agree on this many firings are the same. */
const COMPARED = 100;
export function itemWith(agenda, id) {
    const item = agenda.items.find((each) => each.id === id);
    if (!item)
        throw new Refusal('unclear', (words) => words.agenda.noSuchItem(String(id)));
    return item;
}
/** `scene` is the moment at which it was asked for. */
function checked(item, change, scene) {
    if ((fires(item) ? item.at : (item.until ?? Infinity)) <= scene.at && item.kind !== 'day')
        throw new Refusal('past');
    if (!(item.at - scene.at < FURTHEST) || (item.until ?? item.at) - scene.at > FURTHEST)
        throw new Refusal('cannot', ({ schedule }) => schedule.tooFar);
    return worded(item, change);
}
function worded(item, { lines = [] }) {
    const ids = [...new Set([...item.lines, ...lines.map(({ id }) => id)])].slice(-MOST.lines);
    return { ...item, text: quote(item.text, MOST.text), lines: ids };
}
const swap = (op, old, item) => ({
    op,
    before: old ? { items: [old] } : {},
    after: item ? { items: [item] } : {},
});
/** The very same words on the very same schedule, whatever its exceptions. */
export function isSame(a, b, scene) {
    const times = (item) => item.series
        ? firstOf(firings(regular(item), scene, scene.at), COMPARED)
            .map(({ at }) => at)
            .join()
        : String(item.at);
    return a.kind === b.kind && a.text === b.text && a.until === b.until && times(a) === times(b);
}
function excepted(agenda, item, days, scene) {
    const left = (days?.length && skip(agenda, item, days, scene)) || item;
    if (left === 'gone')
        throw new Refusal('vague');
    return left;
}
export function scheduled(agenda, change, scene) {
    const { when, except, lines = [] } = change;
    const timed = {
        at: scene.at,
        ...change.item,
        ...(when && timingFor(when, scene)),
        id: agenda.serial + 1,
        key: hash(scene.seed, scene.persona.id, agenda.serial, scene.at),
        chat: lines.at(-1)?.chat,
        madeAt: scene.at,
        lines: [],
    };
    const all = standing(agenda, scene);
    const old = all.find((each) => isSame(each, timed, scene));
    if (!old && all.length >= MOST.items)
        throw new Refusal('full', ({ agenda }) => agenda.says.full);
    const again = old && {
        ...((old.paused && resume(agenda, old, [], scene)) || old),
        at: timed.at,
        again: timed.again ?? old.again,
    };
    return swap('schedule', old, checked(excepted(agenda, again ?? timed, except, scene), change, scene));
}
export function moved(agenda, change, scene) {
    const old = itemWith(agenda, change.id);
    const { when, span, text, again = old.again } = change;
    const timing = span ?? timingFor(when ?? {}, scene, old);
    const until = old.until === undefined ? undefined : old.until + timing.at - old.at;
    const reworded = { ...old, text: text || old.text, again: again || undefined, madeAt: scene.at };
    const next = { ...reworded, until, ...timing };
    if (next.series && !fires(old))
        throw new Refusal('cannot', ({ schedule }) => schedule.onlyReminders);
    const timesOf = ({ at, until, zone, series }) => JSON.stringify([zone, until, series ? [series.starts, series.rrule, series.until] : Math.floor(at / MINUTE)]);
    // "Make it ten from now on", in answer to the reminder, is about today's dose too.
    const putOff = isRecent(lastSent(agenda, old)?.lastAt ?? 0, scene);
    const item = timesOf(next) === timesOf(old) && !span
        ? worded(reworded, change)
        : keepingToday(agenda, old, carriedOver(old, checked({ ...next, paused: next.series && old.paused }, change, scene), scene), scene, putOff);
    return swap('move', old, excepted(agenda, item, change.except, scene));
}
export const cancelled = (agenda, id) => swap('cancel', itemWith(agenda, id));
function afterwards(agenda, old, change, scene) {
    switch (change.op) {
        case 'skip':
            return skip(agenda, old, change.days, scene);
        case 'shift':
            return shift(agenda, old, change, scene);
        case 'resume':
            return resume(agenda, old, change.days, scene);
        case 'done':
            return confirm(agenda, old, change.days, scene);
        case 'pause':
            if (!old.series)
                throw new Refusal('cannot', ({ schedule }) => schedule.pausesOnce);
            return { ...old, paused: true };
    }
}
/** For a single reminder, a skip cancels it and a shift moves it. Gives nothing if it has no such firing. */
export function firingsChanged(agenda, change, scene) {
    const old = itemWith(agenda, change.id);
    if (!fires(old))
        throw new Refusal('cannot', ({ schedule }) => schedule.onlyReminders);
    const item = afterwards(agenda, old, change, scene);
    if (item === 'gone')
        return swap('cancel', old);
    return item && swap(change.op === 'shift' && !old.series ? 'move' : change.op, old, item);
}
