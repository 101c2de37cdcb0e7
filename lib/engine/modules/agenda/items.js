/** Which items of the agenda stand, which are due, and what becomes of them with time. */
import { DAY, HOUR, MINUTE } from '../../../base/time.js';
import { MOST } from './shape.js';
import { nextAt } from './times.js';
/** Two firings this close are one, as when a request counts from the message and her promise from the reply. */
const SAME_TIME = 4 * MINUTE;
const DIAL = 12 * HOUR;
/** For this long, "it" is what was last stored, and a bare time answers her "when?". */
const JUST_SAID = 15 * MINUTE;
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
const replaced = (agenda, item) => ({
    ...agenda,
    items: agenda.items.map((each) => (each.id === item.id ? item : each)),
});
/** It has taken place. */
export const ended = (agenda, item) => ({
    ...agenda,
    items: agenda.items.filter(({ id }) => id !== item.id),
    past: [...agenda.past, { ...item, kept: true }].slice(-MOST.past),
});
/** `due` is as `dueItems` gave it. An item that has been moved since then is still to fire. */
export function fired(agenda, due) {
    return due.reduce((now, { id, at, madeAt }) => {
        const item = now.items.find((each) => each.id === id && each.madeAt === madeAt);
        if (!item?.repeat)
            return item ? ended(now, item) : now;
        return replaced(now, { ...item, repeat: { ...item.repeat, since: at } });
    }, agenda);
}
export const isRecent = (at, scene) => Math.abs(scene.at - at) < JUST_SAID;
/** A quiet with no end named is over when they come back of their own accord. */
export const hearReturn = (agenda, scene) => agenda.items
    .filter(({ lifts, until, at }) => lifts && until === undefined && at <= scene.at && !isRecent(at, scene))
    .reduce(ended, agenda);
/** Whether something fires at what she calls that time. A 九点 that is not at hand may be either nine o'clock, on any day. */
export function firesAround(agenda, at, scene) {
    return standing(agenda, scene).some((item) => {
        const apart = Math.abs(nextAt(item, scene) - at);
        const onTheDial = at - scene.at < HOUR ? apart : Math.abs(((apart + DIAL / 2) % DIAL) - DIAL / 2);
        return fires(item) && onTheDial <= SAME_TIME;
    });
}
