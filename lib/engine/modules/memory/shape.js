/** What is stored of her memory, and how an entry looks from outside. */
import { flag, integer, list, number, object, optional, orElse, refine, ShapeError, verbatim, } from '../../../base/shape.js';
import { dateShape, instantShape } from '../../../base/time.js';
export const CAPACITY = 5000;
export const LIMITS = { text: 2000, label: 50, labels: 32 };
const USUAL_SALIENCE = 3;
/** Whatever has its usual value is left out, since 5,000 of these are written on every turn. */
const storedShape = object({
    id: integer(1),
    text: verbatim,
    at: instantShape,
    tags: optional(list(verbatim)),
    aliases: optional(list(verbatim)),
    salience: optional(integer(1, 5)),
    pinned: optional(flag),
    milestone: optional(flag),
    own: optional(flag),
    date: optional(dateShape),
});
/** An entry whose outcome she has yet to ask about. The user is busy from `from`, where that is known. */
const planShape = object({ id: integer(1), from: optional(number()), until: number() });
const fields = object({
    /** The last id given. */
    serial: orElse(integer(0), 0),
    /** In the order of their ids. */
    entries: orElse(list(storedShape, CAPACITY), []),
    plans: orElse(list(planShape), []),
    cued: orElse(list(object({ id: integer(1), at: number() })), []),
    /** What the rules last took from a message, and a fingerprint of that message's opening. */
    heard: optional(object({ ids: list(integer(1)), at: number(), mark: integer(), length: integer(0) })),
});
export const memoryShape = refine(fields, (memory, path) => {
    const entries = memory.entries.toSorted((a, b) => a.id - b.id);
    const twice = entries.find((entry, index) => entry.id === entries[index - 1]?.id);
    if (twice)
        throw new ShapeError(path, `有两条记忆的编号都是 ${twice.id}`);
    return { ...memory, entries, serial: Math.max(memory.serial, entries.at(-1)?.id ?? 0) };
});
/** What a note did: the ids it added, and the earlier form of whatever it changed or pushed out. */
export const undoShape = object({
    added: orElse(list(integer(1)), []),
    changed: orElse(list(storedShape), []),
    evicted: orElse(list(storedShape), []),
    plans: optional(list(planShape)),
});
export const salienceOf = (entry) => entry.salience ?? USUAL_SALIENCE;
export const shown = (entry) => ({
    id: String(entry.id),
    text: entry.text,
    tags: [...(entry.tags ?? [])],
    aliases: [...(entry.aliases ?? [])],
    salience: salienceOf(entry),
    pinned: entry.pinned ?? false,
    milestone: entry.milestone ?? false,
    own: entry.own ?? false,
    at: entry.at,
    ...(entry.date && { date: entry.date }),
});
export const compact = (entry) => ({
    id: entry.id,
    text: entry.text,
    at: entry.at,
    ...(entry.tags?.length && { tags: entry.tags }),
    ...(entry.aliases?.length && { aliases: entry.aliases }),
    ...(salienceOf(entry) !== USUAL_SALIENCE && { salience: entry.salience }),
    ...(entry.pinned && { pinned: true }),
    ...(entry.milestone && { milestone: true }),
    ...(entry.own && { own: true }),
    ...(entry.date && { date: entry.date }),
});
export function find(entries, id) {
    let low = 0;
    let high = entries.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((entries[middle]?.id ?? id) < id)
            low = middle + 1;
        else
            high = middle;
    }
    return entries[low]?.id === id ? entries[low] : undefined;
}
