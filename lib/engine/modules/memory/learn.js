/** What she takes from the chat: from the user's words by rule, and from the model's notes. */
import { hash } from '../../../base/random.js';
import { elapsed, MINUTE } from '../../../base/time.js';
import { clip } from '../../../text/quote.js';
import { fold } from '../../../text/script.js';
import { reflects } from '../../scene.js';
import { difference, withEntries } from './catalogue.js';
import { correct, hearOutcome, hearParting } from './correct.js';
import { keep, without } from './keep.js';
import { toldIn } from './secret.js';
import { CAPACITY, find, LIMITS } from './shape.js';
const SALIENCE = { asked: 5, name: 4, detail: 4, taste: 3, plan: 3 };
const NOT_KEPT = ['forgery', 'harmful', 'probe'];
/** Characters of a message by which `toCue` knows it again. */
const OPENING = 40;
const TAKEN_BACK_WITHIN = 10 * MINUTE;
/** 骗你的: what the rules took from the message before goes again, unless it was known already. */
function unfiled(memory, scene) {
    const before = memory.journal.tail.findLast(({ who, id }) => who === 'user' && id !== memory.journal.last);
    if (!before || elapsed(before.at, scene.at) > TAKEN_BACK_WITHIN)
        return memory;
    const tail = memory.journal.tail.map((line) => line === before ? { ...line, day: undefined, takenBack: true } : line);
    return withoutWhatCameOf({ ...memory, journal: { ...memory.journal, tail } }, [before.id]);
}
/** Takes out the entries that rest on these lines alone. */
export function withoutWhatCameOf(memory, lines) {
    return memory.entries
        .filter((entry) => !entry.pinned && entry.lines?.every((id) => lines.includes(id)))
        .reduce(without, memory);
}
/**
 * The message must be the journal's last line. Where a model will reflect on it, only what she is asked to remember is
 * filed now: the rest is a rule's guess.
 */
export function hearMemory(before, reading, scene) {
    if (NOT_KEPT.some((signal) => reading.signals.includes(signal)))
        return before;
    const lines = before.journal.last ? [before.journal.last] : [];
    const memory = reading.signals.includes('retraction') ? unfiled(before, scene) : before;
    const guesses = !reflects(scene);
    const corrected = guesses ? correct(memory, reading.own.trim(), lines, scene) : undefined;
    let next = corrected?.memory ?? hearOutcome(guesses ? hearParting(memory, reading.own) : memory, fold(reading.own), scene);
    const ids = corrected ? [corrected.id] : [];
    for (const { text, kind } of corrected ? [] : reading.facts) {
        const asked = kind === 'asked';
        const kept = (asked || guesses) && keep(next, { text, salience: SALIENCE[kind], asked, lines }, scene, true);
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
/** Whether the words give away something that she was told to forget, and that the user has not told her again. */
export const isForgotten = (memory, text, { seed }) => toldIn(text, memory.forgotten, seed).length > 0;
function drafts(note, said) {
    const milestone = note.kind === 'milestone';
    const bare = milestone && note.facts.length + note.own.length === 0;
    const facts = bare ? [{ text: said, aliases: [] }] : note.facts;
    const salience = milestone ? 5 : note.kind === 'confide' ? 4 : 3;
    return [
        ...facts.map(({ text, aliases }) => ({ text, aliases, salience, milestone })),
        ...note.own.map((text) => ({ text, own: true, milestone: milestone && facts.length === 0 })),
    ]
        .map((draft) => ({ ...draft, text: clip(draft.text.trim(), LIMITS.text) }))
        .filter(({ text }) => text);
}
/**
 * `said`: the user's message, which is kept as the milestone when the note marks one and does not say what.
 * `exchange`: the journal's lines for that message and for the reply.
 */
export function noteMemory(memory, note, scene, said = '', exchange = []) {
    const linesBy = (speaker) => exchange.filter(({ who }) => who === speaker).map(({ id }) => id);
    let next = memory;
    for (const draft of drafts(note, said)) {
        if (isForgotten(memory, draft.text, scene))
            continue;
        const lines = linesBy(draft.own ? 'her' : 'user');
        const corrected = draft.own || draft.milestone ? undefined : correct(next, draft.text, lines, scene);
        next = (corrected ?? keep(next, { ...draft, lines }, scene, true))?.memory ?? next;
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
