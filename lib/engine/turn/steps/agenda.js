/** The agenda in a turn: requests, what falls due, a word on their big days, and the count of her first texts. */
import { shared } from '../../../text/overlap.js';
import { dueItems, fired, happenings, hearGoodnight, hearOutcome, hearRequests, offered, takeReply, weeklyWord, wordForTheirDay, } from '../../modules/agenda/index.js';
import { answered, reached } from '../../modules/agenda/outreach.js';
import { attentionAt } from '../../modules/attention/index.js';
import { isCrisis } from '../../modules/care/index.js';
import { latestLine, markAsked } from '../../modules/memory/index.js';
import { agendaCue } from '../../words/agenda.js';
import { authored } from '../../words/frame.js';
import { WORDS } from '../../words/index.js';
import { followUpOf } from '../unprompted.js';
/** Nothing that is said in a crisis, or to do harm, is put on the agenda. */
const isRefused = (signals) => isCrisis(signals) || signals.includes('harmful') || signals.includes('forgery');
/** An item rests on the line just written, and is forgotten with it. */
function sourceOf({ memory }, chat) {
    const line = latestLine(memory);
    return { chat, lines: line ? [line.id] : [] };
}
/** A big day may be asked after when there is no room for anything light. */
function wordFor({ state, room, slot, has }, scene) {
    if (!room.stays || slot.id === 'sleep' || has('insult') || attentionAt(state.attention, scene).pushed)
        return undefined;
    const { agenda, memory } = state;
    const word = wordForTheirDay(agenda, happenings(agenda, memory, scene), scene) ?? weeklyWord(agenda, scene);
    return word?.big || room.chats ? word : undefined;
}
export const agenda = {
    hear(state, { message, reading, opens }, scene) {
        const { signals, requests, text } = reading;
        const source = sourceOf(state, message.chat);
        // What her last reply stored is in the dossier of a new conversation, and is no longer news.
        const changes = state.agenda.changes.filter(({ afterwards, item }) => !(opens && afterwards && item));
        const asked = hearRequests({ ...state.agenda, changes }, isRefused(signals) ? [] : requests, source, scene);
        const known = hearOutcome(asked, text, scene);
        const chat = message.oneShot ? state.outreach.chat : message.chat;
        return {
            ...state,
            agenda: signals.includes('goodnight') ? hearGoodnight(known, scene) : known,
            outreach: answered(state.outreach, chat),
            // A reminder that has not gone out yet follows them to this chat.
            chats: state.chats.map((each) => (each.owed?.kind === 'reminder' ? { ...each, owed: undefined } : each)),
        };
    },
    plan({ memories }, turn, scene) {
        const { state, owed } = turn;
        const inHand = state.chats.some((chat) => chat.id !== turn.chat.id && (chat.owed?.kind === 'reminder' || chat.owed?.draft?.plan?.agenda?.due.length));
        const due = inHand ? [] : dueItems(state.agenda, scene);
        const changes = owed.kind === 'reply' ? state.agenda.changes : [];
        const busy = memories?.length || due.length > 0 || changes.some(({ afterwards }) => !afterwards);
        const word = owed.reason?.word ?? (busy ? undefined : wordFor(turn, scene));
        return {
            agenda: due.length + changes.length > 0 || word ? { due, changes, word } : undefined,
            followUp: owed.reason?.followUp ?? followUpOf(word, scene),
        };
    },
    commit(state, { owed, plan, text, note }, scene) {
        const { due = [], changes = [], word } = plan.agenda ?? {};
        const first = owed.kind === 'reach';
        const taken = first || note?.took === true || (word !== undefined && shared(word.text, text) > 0);
        const toldOf = { ...state.agenda, changes: changes.length > 0 ? [] : state.agenda.changes };
        const reason = { big: word?.big === true, greets: owed.reason?.occasion !== undefined };
        return {
            ...state,
            agenda: fired(word ? offered(toldOf, word, taken) : toldOf, due),
            memory: plan.followUp && taken ? markAsked(state.memory, plan.followUp.id) : state.memory,
            outreach: first ? reached(state.outreach, reason, scene) : state.outreach,
        };
    },
    record(state, { chat, owed, plan, text, note }, scene) {
        if (!text || isRefused(owed.signals))
            return { state };
        const reply = {
            text,
            noted: note?.agenda ?? [],
            answering: owed.text,
            since: owed.kind === 'reply' ? Math.min(state.heardAt ?? scene.at, scene.at) : scene.at,
            fired: plan?.agenda?.due ?? [],
            source: sourceOf(state, chat.id),
        };
        const agenda = takeReply(state.agenda, reply, scene);
        return agenda === state.agenda ? { state } : { state: { ...state, agenda }, undo: { agenda: state.agenda } };
    },
    undo: (state, { agenda }) => (agenda ? { ...state, agenda: { ...agenda, serial: state.agenda.serial } } : state),
    alarm(state, since) {
        const items = state.agenda.items.filter(({ madeAt }) => madeAt < since);
        return { ...state, agenda: { ...state.agenda, items, changes: [], pending: undefined } };
    },
    cue({ agenda, followUp }, { owed }, scene) {
        const words = WORDS[scene.persona.language].agenda;
        return [
            owed.kind === 'reach' && words.reach(scene.them),
            ...(agenda ? agendaCue(agenda, owed.kind === 'reply', scene) : [followUp?.words]),
            owed.reason?.occasion && words.occasion(authored(owed.reason.occasion, scene)),
        ];
    },
};
