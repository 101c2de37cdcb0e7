/** What a reflection may do to the entries. It has been checked for form; this checks that it has the right. */
import { claimOf } from '../../../text/facts.js';
import { catalogueOf } from './catalogue.js';
import { added, replaced, union, whenOf, without } from './keep.js';
import { isForgotten } from './learn.js';
import { withoutPlan } from './plans.js';
import { topicsIn } from './secret.js';
import { compact, find, salienceOf } from './shape.js';
const isAlike = (a, b) => {
    const other = topicsIn(b);
    return topicsIn(a).some((topic) => other.includes(topic));
};
/** What is pinned stays as it is. What somebody wrote or asked for changes only on the user's word, and to its like. */
function mayReplace(old, { text, date, lines }) {
    if (old.pinned)
        return false;
    const told = lines.some(({ who }) => who === 'user' || old.own);
    const alike = isAlike(old.text, text) || lines.some(({ id }) => old.lines?.includes(id));
    if (old.asked)
        return told && alike;
    // A milestone may be retold from its own day, since 他说喜欢我 has no topic to go by.
    return alike || (old.milestone ? date !== undefined && date === old.date : told);
}
/** A fact about the user needs the user's own line, or else whatever she makes up would come true. */
function isGrounded({ section, lines }) {
    return lines.some(({ who }) => section === 'own' ? who === 'her' : who === 'user' || section === 'us' || section === 'bond');
}
function formerOf(memory, change) {
    if (change.section === 'bond')
        return memory.entries.filter(({ section, pinned }) => section === 'bond' && !pinned);
    const named = [...new Set(change.replaces)].flatMap((id) => find(memory.entries, id) ?? []);
    const { wording } = claimOf(change.text);
    const same = catalogueOf(memory)
        .alike({ wording })
        .filter(({ own }) => Boolean(own) === (change.section === 'own'));
    return [...new Set([...named, ...same])].filter((old) => mayReplace(old, change));
}
/** Adds an entry, or puts it in the place of those that it replaces. A change without the right is left out. */
export function digest(memory, change, scene) {
    const { text, section, who, closed, lines } = change;
    const former = formerOf(memory, change);
    const [old, ...merged] = former.toSorted((a, b) => a.id - b.id);
    const rests = isGrounded(change) || former.some((entry) => section !== 'bond' && isAlike(entry.text, text));
    if (!rests || isForgotten(memory, text, scene))
        return memory;
    if (!old && memory.entries.some((entry) => entry.pinned && entry.text === text))
        return memory;
    const at = Math.max(...lines.map((line) => line.at), ...former.map((entry) => entry.at));
    const date = change.date ?? (section === 'event' ? (whenOf(text, { ...scene, at }).date ?? old?.date) : undefined);
    const fields = {
        text,
        section,
        who: section === 'people' ? who : undefined,
        closed,
        own: section === 'own',
        salience: Math.max(change.salience ?? (old ? salienceOf(old) : 3), ...former.map((entry) => (entry.asked ? salienceOf(entry) : 1))),
        milestone: former.some((entry) => entry.milestone),
        asked: former.some((entry) => entry.asked),
        tags: former.flatMap(({ tags }) => tags ?? []),
        lines: [
            ...(section === 'bond' ? [] : former.flatMap((entry) => entry.lines ?? [])),
            ...lines.map(({ id }) => id),
        ].sort((a, b) => a - b),
        aliases: change.aliases.length > 0 ? union(change.aliases) : union(former.flatMap(({ aliases }) => aliases ?? [])),
    };
    if (!old)
        return added(memory, fields, { text, date }, { ...scene, at })?.memory ?? memory;
    const next = merged.reduce(without, replaced(memory, old, compact({ ...fields, tags: union(fields.tags), id: old.id, at, date })));
    return closed || date !== old.date ? withoutPlan(next, old.id) : next;
}
/** Only what nobody has asked her to keep, and what she did not think vital. */
export function discard(memory, id) {
    const entry = find(memory.entries, id);
    const isKept = !entry || entry.pinned || entry.asked || entry.milestone || salienceOf(entry) === 5;
    return isKept ? memory : without(memory, entry);
}
