/** Entering, finding, moving and ending the items of the agenda. */
import { DAY, MINUTE } from '../../../base/time.js';
import { likeness } from '../../../text/overlap.js';
import { quote } from '../../../text/quote.js';
import { MOST } from './shape.js';
import { nextAt } from './times.js';
/** Two firings this close are one, as when a rule counts from the message and a note from the reply. */
export const SAME_TIME = 3 * MINUTE;
/** From this likeness on, two wordings name one thing. */
export const ALIKE = 0.3;
/** Later than this it is likelier that the clock is wrong, so the item is neither sent nor dropped. */
const TOO_LATE = 30 * DAY;
/** Later than this, it is no use asking how a big day went. */
export const DAY_KEEPS = 3 * DAY;
export const fires = ({ kind }) => kind === 'reminder' || kind === 'promise';
export function isOver(item, scene) {
    if (fires(item))
        return !item.repeat && scene.at - item.at > TOO_LATE;
    return item.until !== undefined && scene.at - item.until >= (item.kind === 'day' ? DAY_KEEPS : 0);
}
export const standing = (agenda, scene) => agenda.items.filter((item) => !isOver(item, scene));
export const quietAt = (agenda, at) => agenda.items.find(({ kind, at: from, until = Infinity }) => kind === 'quiet' && from - MINUTE <= at && at < until);
/** A promise of hers gives way to a quiet that was asked for after it. A reminder does not: they asked for both. */
function isHushed(agenda, item) {
    const quiet = item.kind === 'promise' ? quietAt(agenda, item.at) : undefined;
    return quiet !== undefined && !quiet.lifts && quiet.madeAt > item.madeAt;
}
/** What she must say now, each with the time of this firing. */
export function dueItems(agenda, scene) {
    return agenda.items
        .filter((item) => fires(item) && !isOver(item, scene))
        .map((item) => ({ ...item, at: nextAt(item, scene) }))
        .filter((item) => item.at <= scene.at && !isHushed(agenda, item))
        .sort((a, b) => a.at - b.at);
}
export const told = (agenda, change) => ({
    ...agenda,
    changes: [...agenda.changes.filter(({ item }) => !item || item.id !== change.item?.id), change].slice(-MOST.changes),
});
export const replaced = (agenda, item) => ({
    ...agenda,
    items: agenda.items.map((each) => (each.id === item.id ? item : each)),
});
/** `kept`: it took place, as opposed to being called off. */
export function ended(agenda, item, kept) {
    return {
        ...agenda,
        items: agenda.items.filter(({ id }) => id !== item.id),
        past: [...agenda.past, { ...item, kept }].slice(-MOST.past),
        changes: agenda.changes.filter((change) => change.item?.id !== item.id),
    };
}
/** `due` is as `dueItems` gave it. An item that has been moved since then is still to fire. */
export function fired(agenda, due) {
    return due.reduce((now, { id, at, madeAt }) => {
        const item = now.items.find((each) => each.id === id && each.madeAt === madeAt);
        if (!item)
            return now;
        return item.repeat ? replaced(now, { ...item, repeat: { ...item.repeat, since: at } }) : ended(now, item, true);
    }, agenda);
}
/** The item that says the same at the same time. One of the two may lack its purpose. */
export function twinOf(items, draft, scene) {
    return items.find((item) => (fires(item) ? fires(draft) : item.kind === draft.kind) &&
        Math.abs(nextAt(item, scene) - draft.at) <= SAME_TIME &&
        (!item.text || !draft.text || likeness(item.text, draft.text) > 0));
}
/** There is no item if the agenda is full. */
export function entered(agenda, draft, scene) {
    const text = quote(draft.text, MOST.text);
    const twin = draft.kind === 'quiet' ? undefined : twinOf(agenda.items, draft, scene);
    const lines = [...new Set([...(twin?.lines ?? []), ...(draft.lines ?? [])])].slice(-MOST.lines);
    if (twin) {
        const item = { ...twin, text: twin.text || text, repeat: twin.repeat ?? draft.repeat, lines };
        return { agenda: replaced(agenda, item), item };
    }
    // What is over goes only now, so that a clock that runs ahead for a while costs nothing.
    const crowded = agenda.items.length >= MOST.items / 2;
    const items = crowded ? standing(agenda, scene) : agenda.items;
    if (items.length >= MOST.items)
        return { agenda };
    const item = { ...draft, id: agenda.serial + 1, text, madeAt: scene.at, lines };
    return { agenda: { ...agenda, serial: item.id, items: [...items, item] }, item };
}
/** Enters it, and has her next cue say so. */
export function stored(agenda, draft, scene, afterwards) {
    const { agenda: next, item } = entered(agenda, draft, scene);
    const shown = item && { ...item, at: nextAt(item, scene) };
    return told(next, { what: item ? 'stored' : 'full', text: item?.text ?? '', item: shown, afterwards });
}
export function moved(agenda, old, timing, scene, afterwards) {
    if (timing.at <= scene.at)
        return told(agenda, { what: 'past', text: old.text, afterwards });
    const until = old.until === undefined ? undefined : old.until + timing.at - old.at;
    const item = { ...old, repeat: undefined, ...timing, until, madeAt: scene.at };
    // Its old time is over and done with, whatever the journal says of it.
    const next = { ...replaced(agenda, item), past: [...agenda.past, { ...old, kept: false }].slice(-MOST.past) };
    return told(next, { what: 'moved', text: item.text, item, afterwards });
}
/** The item that the words name best; of several, the soonest. */
export function named(items, words, scene) {
    return items
        .map((item) => ({ item, fit: likeness(item.text, words), at: nextAt(item, scene) }))
        .filter(({ fit }) => fit >= ALIKE)
        .sort((a, b) => b.fit - a.fit || a.at - b.at)[0]?.item;
}
/** Takes out whatever rests on a forgotten line or tells a forgotten thing. */
export function without(agenda, isGone) {
    return {
        ...agenda,
        items: agenda.items.filter((item) => !isGone(item)),
        past: agenda.past.filter((item) => !isGone(item)),
        changes: agenda.changes.filter(({ text, item }) => !isGone(item ?? { text, lines: [] })),
        pending: agenda.pending && !isGone({ text: agenda.pending.what, lines: [] }) ? agenda.pending : undefined,
    };
}
