/** What is stored of her memory, and how an entry looks from outside. */
import { flag, integer, list, number, object, oneOf, optional, orElse, refine, ShapeError, verbatim, } from '../../../base/shape.js';
import { dateShape, instantShape } from '../../../base/time.js';
import { personIn } from '../../../text/facts.js';
import { searchable } from '../../../text/search/words.js';
import { journalShape } from './journal.js';
import { secretShape } from './secret.js';
export const CAPACITY = 5000;
export const LIMITS = { text: 2000, label: 50, labels: 32, lines: 12 };
const USUAL_SALIENCE = 3;
/** The user, their people and pets, a dated event, a beat of the two's story, where the two stand, and herself. */
export const SECTIONS = ['you', 'people', 'event', 'us', 'bond', 'own'];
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
    /** Set by reflection. */
    section: optional(oneOf(SECTIONS)),
    who: optional(verbatim),
    closed: optional(flag),
    /** Someone asked for it to be kept, or wrote it by hand, so it is not hers to tidy away. */
    asked: optional(flag),
    lines: optional(list(number())),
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
    journal: orElse(journalShape, {}),
    /** The dossier as this conversation began with it, in `chat` and `after` that line. */
    dossier: optional(object({ text: verbatim, chat: verbatim, language: verbatim, after: orElse(number(), 0) })),
    /** Fingerprints of what she was told to forget, and when that last happened. */
    forgotten: orElse(list(secretShape), []),
    forgotAt: optional(number()),
    reflection: orElse(object({
        /** The last line that has been thought over. */
        upTo: orElse(number(), 0),
        /** When the last day's calls began. */
        calls: orElse(list(number()), []),
        /** Calls since the last that was applied. One under way counts, in case its process dies. */
        attempts: orElse(integer(0), 0),
    }), {}),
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
const sections = new WeakMap();
function guessSection({ own, milestone, date, text }) {
    if (own || milestone)
        return milestone ? 'us' : 'own';
    if (date && !/生日|纪念日|birthday|anniversary/i.test(text))
        return 'event';
    return personIn(searchable(text)) ? 'people' : 'you';
}
export function sectionOf(entry) {
    const section = entry.section ?? sections.get(entry) ?? guessSection(entry);
    if (!entry.section)
        sections.set(entry, section);
    return section;
}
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
    section: sectionOf(entry),
    ...(entry.who && { who: entry.who }),
    closed: entry.closed ?? false,
    lines: [...(entry.lines ?? [])],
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
    ...(entry.section && { section: entry.section }),
    ...(entry.who && { who: entry.who }),
    ...(entry.closed && { closed: true }),
    ...(entry.asked && { asked: true }),
    ...(entry.lines?.length && { lines: [...new Set(entry.lines)].slice(-LIMITS.lines) }),
});
/** The next request gets a dossier built from what is stored then. */
export const freshDossier = (memory) => (memory.dossier ? { ...memory, dossier: undefined } : memory);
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
