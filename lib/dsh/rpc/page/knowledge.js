/** What she knows, as a person would read it: in groups, each item with the words it came from. */
import { basename } from 'node:path';
import { localTime } from '../../../base/time.js';
import { pinsLeftOut } from '../../../engine/index.js';
import { fold } from '../../../text/script.js';
import { newestFirst } from '../../commands/memory.js';
const GROUPS = ['wish', 'you', 'people', 'coming', 'us', 'own', 'past'];
const SOURCES_SHOWN = 6;
function groupOf({ section, closed, date }, today) {
    if (section === 'us' || section === 'bond')
        return 'us';
    if (section === 'own')
        return 'own';
    if (closed)
        return 'past';
    return section !== 'event' ? section : date && date < today ? 'past' : 'coming';
}
/** Within a group, where it is not simply pinned first and then newest. */
const ORDERS = {
    people: (a, b) => +!a.who - +!b.who || (a.who ?? '').localeCompare(b.who ?? ''),
    coming: (a, b) => (a.date ?? '9').localeCompare(b.date ?? '9'),
    us: (a, b) => +(b.section === 'bond') - +(a.section === 'bond'),
};
/** `leftOut`: it is pinned, but the request has no room for it. */
export function withSources(her, shown) {
    const leftOut = new Set(pinsLeftOut(her.state));
    return shown.map((entry) => ({
        ...entry,
        leftOut: leftOut.has(entry.id),
        sources: her.sourcesOf(entry.id).slice(-SOURCES_SHOWN),
    }));
}
/** The first of each group, as many as `most` says. */
export function knowledgeOf(her, most) {
    const { at, userZone } = her.scene();
    const today = localTime(at, userZone).date;
    const all = newestFirst(her.state.memory);
    const groups = GROUPS.map((group) => {
        const members = all.filter((entry) => groupOf(entry, today) === group).sort(ORDERS[group] ?? (() => 0));
        return { group, total: members.length, entries: withSources(her, members.slice(0, most(group))) };
    });
    return { groups, leftOut: pinsLeftOut(her.state).length };
}
/** What forgetting those would take. Hushed lines are only counted, so their words never reach the browser. */
export async function previewOf(her, named) {
    const { goes, related, copies } = await her.previewForget(named);
    const lines = goes.lines.filter(({ hushed }) => !hushed);
    const [edited, deleted] = [copies.edited, copies.deleted].map((paths) => paths.map((path) => basename(path)));
    return { named, goes: { ...goes, lines }, related, hushed: goes.lines.length - lines.length, edited, deleted };
}
/** Recall goes by whole words, and a word that is half typed is none yet, so plain matches come first. */
export function searchEntries(her, query, k) {
    const all = newestFirst(her.state.memory);
    if (!query)
        return all;
    const words = fold(query);
    const found = [...all.filter(({ text }) => fold(text).includes(words)), ...her.recall(query, { k })];
    return [...new Map(found.map((entry) => [entry.id, entry])).values()];
}
