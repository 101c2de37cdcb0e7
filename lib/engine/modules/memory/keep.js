/** Adding, merging, superseding, evicting and editing entries. */
import { flag, InputError, integer, list, object, optional, text } from '../../../base/shape.js';
import { dateText, localTime } from '../../../base/time.js';
import { readWhen, withoutDays } from '../../../text/dates.js';
import { claimOf, EVENT, namesIn, othersIn } from '../../../text/facts.js';
import { clip } from '../../../text/quote.js';
import { content, searchable } from '../../../text/search/words.js';
import { phrase } from '../../words/index.js';
import { catalogueOf, withEntries } from './catalogue.js';
import { timeOf, withoutPlan, withPlan } from './plans.js';
import { CAPACITY, compact, find, freshDossier, LIMITS, salienceOf, shown, } from './shape.js';
const labels = optional(list(text(LIMITS.label), LIMITS.labels));
const editable = { tags: labels, aliases: labels, salience: optional(integer(1, 5)), pinned: optional(flag) };
const draftShape = object({ text: text(LIMITS.text, 1), ...editable, milestone: optional(flag), own: optional(flag) });
const revisionShape = object({ text: optional(text(LIMITS.text, 1)), ...editable, closed: optional(flag) });
export const whenOf = (written, scene, near) => readWhen(written, localTime(scene.at, scene.userZone), near);
export const union = (a = [], b = []) => [...new Set([...a, ...b])].filter(Boolean).slice(-LIMITS.labels);
/** Copies and then edits: at 5,000 entries, `with` and `toSpliced` take several times as long. */
export function replaced(memory, old, ...fresh) {
    const entries = memory.entries.slice();
    entries.splice(entries.indexOf(old), 1, ...fresh);
    return withEntries(memory, entries);
}
export const without = (memory, entry) => withoutPlan(replaced(memory, entry), entry.id);
const gist = (written) => content(searchable(withoutDays(written))).replace(/[\s,。去]/g, '');
/** One plan in more words or fewer, as when a rule and a note both catch it. */
function samePlan(memory, when, scene) {
    const told = gist(when.text);
    if (!EVENT.test(told))
        return undefined;
    const dayOf = (date, at) => date ?? localTime(at, scene.userZone).date;
    return memory.plans
        .map(({ id }) => find(memory.entries, id))
        .find((entry) => {
        if (!entry || dayOf(entry.date, entry.at) !== dayOf(when.date, scene.at))
            return false;
        const known = gist(entry.text);
        const nested = EVENT.test(known) && (known.includes(told) || told.includes(known));
        return nested && othersIn(entry.text) === othersIn(when.text);
    });
}
/** The entry just heard, if these words give the same name to the same pet or person: 我家猫叫团子, 养了只猫叫团子. */
function sameName({ entries, heard }, written) {
    const naming = (words) => `${othersIn(words)}:${namesIn(searchable(words)).join()}`;
    const told = naming(written);
    if (told.endsWith(':'))
        return undefined;
    return heard?.ids.map((id) => find(entries, id)).find((entry) => entry && naming(entry.text) === told);
}
/** The entry that the draft repeats or supersedes, and the text that is true now. */
function precedent(memory, draft, when) {
    const claim = claimOf(when.text);
    for (const old of catalogueOf(memory).alike(claim)) {
        const known = claimOf(old.text);
        const twoPeople = claim.pronoun && known.pronoun && claim.pronoun !== known.pronoun;
        if (twoPeople || Boolean(old.own) !== Boolean(draft.own))
            continue;
        // 3月3日面试, said of this year and of the next, is two interviews.
        if (known.wording === claim.wording && old.date !== when.date && EVENT.test(known.wording))
            continue;
        const same = known.wording === claim.wording;
        const agrees = same || (claim.value !== undefined && claim.value === known.value);
        if (agrees || !(old.milestone || claim.adds))
            return { old, text: same || old.milestone ? old.text : when.text, agrees };
    }
    return undefined;
}
/** 五点出来 must still say which day when it is read next month. */
function datedToday(when, scene) {
    const { date } = localTime(scene.at, scene.userZone);
    return { ...when, date, text: when.text.replace(/^我?/, (subject) => subject + dateText(date)) };
}
/**
 * Nothing is kept if only milestones and pinned entries could make room.
 * `overheard`: it comes from the chat, where one plan is often put in several ways.
 */
export function keep(memory, draft, scene, overheard = false) {
    const told = whenOf(draft.text, scene);
    const time = draft.own ? undefined : timeOf(told, scene);
    const when = overheard && time && !told.date ? datedToday(told, scene) : told;
    const twin = !overheard || draft.own ? undefined : time ? samePlan(memory, when, scene) : sameName(memory, when.text);
    const fuller = twin && { old: twin, text: when.text.length > twin.text.length ? when.text : twin.text, agrees: true };
    const match = precedent(memory, draft, when) ?? fuller;
    const kept = match ? merged(memory, match, draft, when, scene) : added(memory, draft, when, scene);
    const known = kept && match && memory.plans.find(({ id }) => id === kept.entry.id);
    if (!kept || !time || (known && time.from === undefined))
        return kept;
    return { ...kept, memory: withPlan(kept.memory, { id: kept.entry.id, ...time }, scene) };
}
function merged(memory, { old, text, agrees }, draft, when, scene) {
    // Other names for an old address say nothing of the new one, but 芫荽 is still 香菜 to someone who has come to like it.
    const sameThing = agrees || claimOf(text).value !== undefined;
    const entry = compact({
        ...old,
        text,
        at: old.milestone ? old.at : scene.at,
        tags: union(old.tags, draft.tags),
        aliases: union(sameThing ? old.aliases : [], draft.aliases),
        salience: Math.max(salienceOf(old), draft.salience ?? 1),
        pinned: old.pinned || draft.pinned,
        milestone: old.milestone || draft.milestone,
        date: text === old.text ? old.date : when.date,
        closed: draft.closed,
        asked: old.asked || draft.asked,
        lines: [...(old.lines ?? []), ...(draft.lines ?? [])],
    });
    return { memory: replaced(memory, old, entry), entry };
}
export function added(memory, draft, when, scene) {
    const full = memory.entries.length >= CAPACITY;
    const evicted = full ? catalogueOf(memory).weakest() : undefined;
    if (full && !evicted)
        return undefined;
    const roomy = evicted ? without(memory, evicted) : memory;
    const id = memory.serial + 1;
    const labelled = { tags: union(draft.tags), aliases: union(draft.aliases) };
    const entry = compact({ ...draft, ...labelled, id, text: when.text, at: scene.at, date: when.date });
    return { memory: { ...withEntries(roomy, roomy.entries.concat([entry])), serial: id }, entry };
}
/** Checks its input. What repeats or supersedes an entry takes that entry's id. */
export function remember(memory, draft, scene) {
    const kept = keep(memory, { ...draftShape.parse(draft), asked: true }, scene);
    if (!kept)
        throw new InputError(phrase((words) => words.memory.full(CAPACITY)));
    return { memory: freshDossier(kept.memory), entry: shown(kept.entry) };
}
export function named(memory, id) {
    const entry = /^\s*#?\d+\s*$/.test(id) ? find(memory.entries, Number(String(id).replace('#', ''))) : undefined;
    if (!entry)
        throw new InputError(phrase((words) => words.memory.noSuchEntry(clip(String(id), 20))));
    return entry;
}
/** Gives an entry new words, and its plan the time that they name. */
export function reworded(memory, old, when, scene) {
    const next = replaced(memory, old, compact({ ...old, text: when.text, date: when.date }));
    const time = old.own || old.closed ? undefined : timeOf(when, scene);
    return time ? withPlan(next, { id: old.id, ...time }, scene) : withoutPlan(next, old.id);
}
export function revise(memory, id, revision, scene) {
    const old = named(memory, id);
    const { text: words = old.text, ...changes } = revisionShape.parse(revision);
    const changed = { ...old, ...changes };
    const entry = compact({ ...changed, tags: union(changed.tags), aliases: union(changed.aliases) });
    const next = JSON.stringify(entry) === JSON.stringify(compact(old)) ? memory : replaced(memory, old, entry);
    if (words === old.text)
        return next === memory ? memory : freshDossier(entry.closed ? withoutPlan(next, old.id) : next);
    const vouched = compact({ ...entry, asked: true });
    return freshDossier(reworded(replaced(memory, old, vouched), vouched, whenOf(words, scene), scene));
}
export const forget = (memory, id) => without(memory, named(memory, id));
