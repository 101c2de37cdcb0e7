/** The agenda as the user sees it and prunes it. */
import { InputError } from '../../base/shape.js';
import { quote } from '../../text/quote.js';
import { ended, nextAt, without } from '../modules/agenda/index.js';
import { freshDossier } from '../modules/memory/index.js';
import { soonestFirst, whenWords } from '../words/agenda.js';
import { phrase, WORDS } from '../words/index.js';
function shown(item, scene) {
    const { id, kind, text, at, until, allDay, repeat } = item;
    const words = WORDS[scene.userLanguage].agenda;
    return {
        id: String(id),
        kind,
        text: text || words.untitled[kind],
        at,
        ...(until !== undefined && { until }),
        ...(allDay && { allDay }),
        ...(repeat && { repeat: repeat.every }),
        when: whenWords(item, scene.userLanguage, scene),
        label: words.labels[kind],
    };
}
/** Soonest first. */
export const agendaOf = (state, scene) => soonestFirst(state.agenda, scene).map((item) => shown(item, scene));
export function removeFromAgenda(state, id, scene) {
    const wanted = String(id).normalize('NFKC').trim().replace(/^#/, '');
    const found = state.agenda.items.find((item) => String(item.id) === wanted);
    if (!found)
        throw new InputError(phrase(({ agenda }) => agenda.noSuchItem(quote(wanted, 20))));
    const item = { ...found, at: nextAt(found, scene) };
    // A redo would bring it back with the rest of the agenda.
    return {
        state: { ...state, agenda: ended(state.agenda, item, false), memory: freshDossier(state.memory), last: undefined },
        result: shown(item, scene),
    };
}
/** What a list of reminders must say of itself. */
export const agendaCaveat = (scene) => WORDS[scene.userLanguage].agenda.caveat;
/** Takes whatever rests on a forgotten line, or tells a forgotten thing, out of the agenda and her written days. */
export function forgetInAgenda(state, trace) {
    const kept = (text) => !text || !trace.tells(text);
    const { events, threads, wishes, past } = state.days;
    return {
        ...state,
        agenda: without(state.agenda, ({ text, lines }) => !kept(text) || lines.some((line) => trace.lines.has(line))),
        days: {
            ...state.days,
            discussed: [],
            events: events.filter(({ words }) => kept(words)),
            threads: threads.filter(({ title, beats }) => kept(title) && beats.every(({ words }) => kept(words))),
            wishes: wishes.filter(({ wish, stands }) => kept(wish) && kept(stands)),
            past: past.filter(({ words }) => kept(words)),
        },
    };
}
