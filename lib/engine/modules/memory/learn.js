/** What she takes from the chat: from the user's words by rule, and from the model's notes. */
import { hash } from '../../../base/random.js';
import { readFacts } from '../../../text/facts.js';
import { difference, withEntries } from './catalogue.js';
import { correct, hearOutcome } from './correct.js';
import { keep } from './keep.js';
import { CAPACITY, find, LIMITS } from './shape.js';
const SALIENCE = { asked: 5, name: 4, detail: 4, taste: 3, plan: 3 };
const NOT_KEPT = ['forgery', 'harmful', 'probe'];
/** Characters of a message by which `toCue` knows it again. */
const OPENING = 40;
export function hearMemory(memory, text, reading, scene) {
    if (NOT_KEPT.some((signal) => reading.signals.includes(signal)))
        return memory;
    const corrected = correct(memory, text.trim(), scene);
    let next = corrected?.memory ?? hearOutcome(memory, reading.text, scene);
    const ids = corrected ? [corrected.id] : [];
    for (const fact of corrected ? [] : readFacts(text)) {
        const kept = keep(next, { text: fact.text, salience: SALIENCE[fact.kind] }, scene, true);
        if (!kept)
            continue;
        next = kept.memory;
        ids.push(kept.entry.id);
    }
    if (ids.length === 0)
        return next;
    const opening = reading.text.slice(0, OPENING);
    return { ...next, heard: { ids, at: scene.at, mark: hash(opening), length: opening.length } };
}
function drafts(note, said) {
    const milestone = note.kind === 'milestone';
    const bare = milestone && note.facts.length + note.own.length === 0;
    const facts = bare ? [{ text: said, aliases: [] }] : note.facts;
    const salience = milestone ? 5 : note.kind === 'confide' ? 4 : 3;
    return [
        ...facts.map(({ text, aliases }) => ({ text, aliases, salience, milestone })),
        ...note.own.map((text) => ({ text, own: true, milestone: milestone && facts.length === 0 })),
    ]
        .map((draft) => ({ ...draft, text: draft.text.trim().slice(0, LIMITS.text) }))
        .filter(({ text }) => text);
}
/** `said`: the user's message, which is kept as the milestone when the note marks one and does not say what. */
export function noteMemory(memory, note, scene, said = '') {
    let next = memory;
    for (const draft of drafts(note, said)) {
        const corrected = draft.own || draft.milestone ? undefined : correct(next, draft.text, scene);
        next = (corrected ?? keep(next, draft, scene, true))?.memory ?? next;
    }
    if (next === memory)
        return { memory, undo: { added: [], changed: [], evicted: [] } };
    const { gone } = difference(memory.entries, next.entries);
    const undo = {
        added: Array.from({ length: next.serial - memory.serial }, (_, index) => memory.serial + 1 + index),
        changed: gone.filter(({ id }) => find(next.entries, id)),
        evicted: gone.filter(({ id }) => !find(next.entries, id)),
        ...(next.plans !== memory.plans && { plans: memory.plans }),
    };
    return { memory: next, undo };
}
/** What was added or forgotten by other means since the note stays so. */
export function undoNote(memory, { added, changed, evicted, plans }) {
    if (added.length + changed.length === 0)
        return memory;
    const rest = memory.entries.filter(({ id }) => !added.includes(id)).map((entry) => find(changed, entry.id) ?? entry);
    const back = evicted.filter(({ id }) => !find(rest, id)).slice(0, CAPACITY - rest.length);
    const entries = [...rest, ...back].sort((a, b) => a.id - b.id);
    const newest = added.at(-1) ?? memory.serial;
    const restored = plans ? [...plans, ...memory.plans.filter(({ id }) => id > newest)] : memory.plans;
    return {
        ...withEntries(memory, entries),
        serial: newest === memory.serial ? newest - added.length : memory.serial,
        plans: restored.filter(({ id }) => find(entries, id)).sort((a, b) => a.until - b.until),
    };
}
