/** What a user does with her memory by hand, and what a host shows of it. Each edit fits `Companion.change`. */
import { InputError } from '../../base/shape.js';
import { MINUTE } from '../../base/time.js';
import { searchable } from '../../text/search/words.js';
import { forgetMoments } from '../modules/affection/index.js';
import { amended } from '../modules/affection/slice.js';
import { pinsShown } from '../modules/memory/dossier.js';
import { forgetEverywhere } from '../modules/memory/forget.js';
import { forget, revise } from '../modules/memory/index.js';
import { linesOf, linesWith, summariesOf } from '../modules/memory/journal.js';
import { named, replaced } from '../modules/memory/keep.js';
import { withoutWhatCameOf } from '../modules/memory/learn.js';
import { searchLines } from '../modules/memory/look-back.js';
import { featuresOf } from '../modules/memory/secret.js';
import { compact, find, shown } from '../modules/memory/shape.js';
import { phrase } from '../words/index.js';
import { summaryText } from '../words/memory.js';
import { forgetInAgenda } from './agenda.js';
const SAME_EXCHANGE = 10 * MINUTE;
const BIRTHDAY = /生日|出生|birthday|born/;
function affectionWithout(affection, { text, at: told }, { tells }) {
    const { moments, triggers, latest, grievance, stirred } = affection;
    const events = [...moments, ...triggers].filter(({ event, at }) => tells(event, at)).map(({ event }) => event);
    return amended([text, ...events].reduce(forgetMoments, affection), {
        ...(latest && tells(latest.what, told) && { latest: { ...latest, what: '' } }),
        ...(grievance && tells(grievance.what, told) && { grievance: { ...grievance, what: '' } }),
        ...(stirred && tells(stirred.event, told) && { stirred: undefined }),
    });
}
/** She no longer texts first about it, and a reply that was planned around it is planned again. */
function chatWithout(chat, told, { entries, tells }) {
    const cued = chat.cued && tells(chat.cued.mood, told) ? { ...chat.cued, mood: '' } : chat.cued;
    const asks = chat.owed?.reason?.followUp;
    if (!chat.owed || (asks && (entries.has(asks.id) || tells(asks.words))))
        return { ...chat, cued, owed: undefined };
    const owed = { ...chat.owed, rejected: undefined, text: tells(chat.owed.text) ? '' : chat.owed.text };
    // Any draft may quote a line that has gone. Its briefing goes with it, so the next cue must bring one.
    return owed.draft && !owed.work && tells(`${owed.draft.briefing}\n${owed.draft.cue}`, told)
        ? { ...chat, cued: undefined, owed: { ...owed, draft: undefined } }
        : { ...chat, cued, owed };
}
const monthDay = (birthday) => `${Number(birthday.slice(0, 2))}月${Number(birthday.slice(3))}日`;
function profileWithout(profile, { text, successor }, { tells }, date) {
    const [was, is] = [searchable(text), searchable(successor?.text ?? '')];
    const loses = (value) => was.includes(searchable(value)) && !is.includes(searchable(value));
    const { name, birthday, met, ...rest } = profile;
    const isBirthday = birthday && BIRTHDAY.test(was);
    const dayGoes = isBirthday && (loses(monthDay(birthday)) || (date?.endsWith(birthday) && !successor?.date?.endsWith(birthday)));
    return {
        ...rest,
        ...(name && !(loses(name) && /叫|称呼|名字|name|call/.test(was)) && { name }),
        ...(birthday && !dayGoes && { birthday }),
        ...(met && !tells(met) && { met }),
    };
}
/** Removes every quotation that could reach a later request. How she feels stays. */
function purged(state, memory, unwanted, scene) {
    const { memory: rest, trace } = forgetEverywhere(memory, unwanted, scene);
    const { recap, feeling, attention } = state;
    const tells = (words) => trace.tells(words, unwanted.at);
    // The exchange that a memory came from may have put it in quite other words.
    const recaps = recap && (Math.abs(recap.at - unwanted.at) < SAME_EXCHANGE || tells(`${recap.theirs}\n${recap.hers}`));
    const struck = linesWith(memory.journal, scene.archive, [...trace.lines]);
    return {
        ...forgetInAgenda(state, trace),
        memory: rest,
        profile: profileWithout(state.profile, unwanted, trace, unwanted.date),
        attention: { ...attention, asked: attention.asked.filter(({ gist }) => !tells(gist)) },
        affection: affectionWithout(state.affection, unwanted, trace),
        feeling: tells(feeling.cause) ? { ...feeling, cause: '' } : feeling,
        chats: state.chats.map((chat) => chatWithout(chat, unwanted.at, trace)),
        said: state.said.filter((words) => !tells(words) && !struck.some(({ text }) => text.startsWith(words))),
        recap: recaps ? undefined : recap,
        why: '',
        // A redo would put back what the last note had replaced.
        last: undefined,
    };
}
/** Forgets an entry, with every copy of it. */
export function forgetEntry(state, id, scene) {
    const entry = named(state.memory, id);
    return { state: purged(state, forget(state.memory, id), entry, scene), result: shown(entry) };
}
/** Forgetting one entry may have taken the next with it. */
const forgetIfThere = (state, { id }, scene) => find(state.memory.entries, id) ? forgetEntry(state, String(id), scene).state : state;
/** Rewords, tags, weighs, pins or closes an entry, and gives it as it is now. What a rewording drops is forgotten. */
export function reviseEntry(state, id, revision, scene) {
    const old = named(state.memory, id);
    const memory = revise(state.memory, id, revision, scene);
    const fresh = named(memory, id);
    const stays = featuresOf(fresh.text);
    if ([...featuresOf(old.text)].every((term) => ([...term].length > 1 && /\p{sc=Han}/u.test(term)) || stays.has(term)))
        return { state: memory === state.memory ? state : { ...state, memory }, result: shown(fresh) };
    const successor = compact({
        ...fresh,
        lines: undefined,
        aliases: revision.aliases && fresh.aliases,
        who: fresh.text.includes(fresh.who ?? '') ? fresh.who : undefined,
    });
    const next = purged(state, replaced(memory, fresh, successor), { ...old, successor }, scene);
    return { state: next, result: shown(successor) };
}
/** Forgets a line of the journal, with the entries that rest on it alone and every copy of either. */
export function forgetLine(state, id, scene) {
    const [line] = linesWith(state.memory.journal, scene.archive, [id]);
    if (!line)
        throw new InputError(phrase(({ memory }) => memory.noSuchLine));
    const rest = withoutWhatCameOf(state.memory, [id]).entries;
    const next = state.memory.entries
        .filter((entry) => !rest.includes(entry))
        .reduce((now, entry) => forgetIfThere(now, entry, scene), state);
    return {
        state: purged(next, next.memory, { text: line.text, at: line.at, lines: [id], verbatim: true }, scene),
        result: line,
    };
}
/** A birthday that the user has cleared or changed on their profile is forgotten wherever else she has it. */
export function profileEdited(before, after, scene) {
    const { birthday } = before.profile;
    if (!birthday || birthday === after.profile.birthday)
        return after;
    const text = `生日 ${monthDay(birthday)}`;
    const isIt = ({ text: words, date }) => BIRTHDAY.test(searchable(words)) &&
        (searchable(words).includes(monthDay(birthday)) || date?.endsWith(birthday) === true);
    const rest = after.memory.entries.filter(isIt).reduce((now, entry) => forgetIfThere(now, entry, scene), after);
    return { ...purged(rest, rest.memory, { text, at: 0 }, scene), profile: after.profile };
}
/** The lines that an entry came from, oldest first. */
export const sourcesOf = ({ memory }, id, scene) => linesWith(memory.journal, scene.archive, named(memory, id).lines ?? []);
/** By words or by a date, best first. */
export const searchJournal = (state, query, k, scene) => searchLines(state.memory, query, k, state.metOn, scene);
/** What reflection made of the latest conversations, newest first. */
export const summaries = ({ memory }, k, scene) => summariesOf(memory.journal, scene.archive, k).reverse();
/** The ids of the pinned entries for which the request has no room. Search still finds them. */
export function pinsLeftOut({ memory }) {
    const fit = pinsShown(memory);
    return memory.entries.filter((entry) => entry.pinned && !fit.includes(entry)).map(({ id }) => String(id));
}
/** What stands in for the turns that a host cuts from a chat. */
export const windowSummary = ({ memory }, chat, scene) => summaryText(memory, chat, scene);
/** The state with its whole journal inside it, as an export holds it. Storing such a state replaces the journal. */
export function wholeState(state, scene) {
    const { journal } = state.memory;
    const whole = { ...journal, tail: linesOf(journal, scene.archive), sealed: 0, marks: [], scrub: false };
    return { ...state, memory: { ...state.memory, journal: whole } };
}
