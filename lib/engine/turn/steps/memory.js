/** Memory in a turn: what a message and a reply leave in it, and what of it the model is given. */
import { clockText, localTime, MINUTE } from '../../../base/time.js';
import { isQuestion } from '../../../text/facts.js';
import { quote } from '../../../text/quote.js';
import { fold } from '../../../text/script.js';
import { forgetMoments } from '../../modules/affection/index.js';
import { inCare, isCrisis } from '../../modules/care/index.js';
import { hasLapsed } from '../../modules/conversation.js';
import { hearMemory, isForgotten, markCued, noteMemory, toCue, undoNote } from '../../modules/memory/index.js';
import { lastExchange, linesOf, summariesOf } from '../../modules/memory/journal.js';
import { isOneOfTheirs, linesToCue } from '../../modules/memory/look-back.js';
import { loreFor } from '../../modules/memory/lore.js';
import { hushLines, hushMemory, recordHeard, recordSaid, takeBackReply } from '../../modules/memory/record.js';
import { authored } from '../../words/frame.js';
import { WORDS } from '../../words/index.js';
import { cuedText, dossierText, foundText } from '../../words/memory.js';
const LEAD_UP = 15 * MINUTE;
/** Exchanges that say nothing of where they left off, or must not be brought up again. */
const NO_RECAP = [
    'ack',
    'nudge',
    'goodbye',
    'anchor',
    'status',
    'harmful',
    'forgery',
    'probe',
    'ai-question',
    'ai-tease',
];
/** Holds the dossier still from a conversation's first message in a chat, so that the request's prefix stays cached. */
function withDossier(state, chat, opens, scene) {
    const { memory } = state;
    const { language } = scene.persona;
    if (!opens && memory.dossier?.chat === chat && memory.dossier.language === language)
        return memory;
    return { ...memory, dossier: { text: dossierText(state, scene), chat, language, after: memory.journal.last } };
}
function recapOf({ recap, memory }, { owed, text }, scene) {
    const substantial = text !== '' && owed.length >= 4 && !NO_RECAP.some((signal) => owed.signals.includes(signal));
    if (!substantial || isForgotten(memory, `${owed.text}\n${text}`, scene))
        return recap;
    const longer = scene.persona.language === 'en' ? 3 : 1;
    return { at: scene.at, theirs: quote(owed.text, 30 * longer), hers: quote(text, 24 * longer) };
}
/** What leads up to a cry for help is part of it: 东西都收好了 seemed harmless a few minutes before. */
function withoutLeadUp(state, since, scene) {
    const from = since - LEAD_UP;
    const lines = linesOf(state.memory.journal, scene.archive, { most: 200 }).filter(({ at }) => at >= from);
    const { moments, triggers } = state.affection;
    const told = [...moments, ...triggers].filter(({ at }) => at >= from).map(({ event }) => event);
    return {
        ...state,
        affection: told.reduce(forgetMoments, state.affection),
        recap: state.recap && state.recap.at < from ? state.recap : undefined,
        memory: hushLines(state.memory, lines, scene),
    };
}
export const memory = {
    hear(state, { message: { chat, text }, reading, opens }, scene) {
        const crisis = isCrisis(reading.signals);
        const spoken = { chat, text, hushed: crisis || inCare(state.care, scene) };
        const asserted = isQuestion(fold(reading.own)) ? '' : reading.own;
        const written = recordHeard(withDossier(state, chat, opens, scene), spoken, asserted, scene);
        // The start of a burst is part of the cry that it ends in, and none of that is filed to come back in a later chat.
        const burst = lastExchange(written.journal, scene.archive, chat);
        if (reading.signals.includes('distress'))
            return withoutLeadUp({ ...state, memory: written }, burst[0]?.at ?? scene.at, scene);
        if (crisis)
            return { ...state, memory: hushLines(written, burst, scene) };
        const asked = spoken.hushed ? { ...reading, facts: reading.facts.filter(({ kind }) => kind === 'asked') } : reading;
        return { ...state, memory: hearMemory(written, asked, scene) };
    },
    plan: (_, { state, owed, room, cued }, scene) => ({
        memories: (room.answers ? toCue(state.memory, owed.text, scene) : []).map((found) => ({
            id: found.entry.id,
            words: cuedText(found, scene),
        })),
        lore: loreFor(owed.text, cued?.lore ?? [], scene, (name) => isOneOfTheirs(state.memory, name, scene)),
    }),
    commit(state, { plan }, scene) {
        const ids = plan.memories.map(({ id }) => id);
        return { ...state, memory: markCued(state.memory, ids, scene) };
    },
    record(state, sent, scene) {
        const { chat, note, owed, text } = sent;
        const hushed = isCrisis(owed.signals) || inCare(state.care, scene);
        const before = owed.redo ? takeBackReply(state.memory, chat.id, scene) : state.memory;
        const written = recordSaid(before, { chat: chat.id, text, hushed }, scene);
        // Care may have begun since the messages were heard.
        if (hushed)
            return { state: { ...state, memory: owed.count > 0 ? hushMemory(written, chat.id, scene) : written } };
        const recap = recapOf(state, sent, scene);
        if (!note)
            return { state: { ...state, memory: written, recap } };
        const exchange = lastExchange(written.journal, scene.archive, chat.id);
        const { memory, undo } = noteMemory(written, note, scene, owed.text, exchange);
        return { state: { ...state, memory, recap }, undo: { memory: undo } };
    },
    undo: (state, { memory }) => (memory ? { ...state, memory: undoNote(state.memory, memory) } : state),
    alarm(state, since, scene, reply) {
        const hushed = withoutLeadUp(state, since, scene);
        return reply ? { ...hushed, memory: recordSaid(hushed.memory, { ...reply, hushed: true }, scene) } : hushed;
    },
    standing(state, scene) {
        const { memory, conversation } = state;
        const held = memory.dossier?.language === scene.persona.language && !hasLapsed(conversation, scene);
        return [held ? memory.dossier?.text : dossierText(state, scene)];
    },
    briefing({ state: { recap, memory } }, scene) {
        // Once that exchange has a summary, the dossier tells it better.
        if (!recap || (summariesOf(memory.journal, scene.archive, 1)[0]?.to ?? 0) >= recap.at)
            return [];
        const words = WORDS[scene.persona.language].memory;
        const { date, minute } = localTime(recap.at, scene.settings.timeZone);
        const when = date === scene.date ? words.today(clockText(minute)) : words.day(date, false);
        return [words.recap(when, scene.them, recap.theirs, recap.hers)];
    },
    cue({ lore = [], memories }, { state, chat, owed, room }, scene) {
        const lines = room.answers ? linesToCue(state.memory, owed.text, chat.id, state.metOn, scene) : [];
        const told = memories.map(({ words }) => words);
        const further = lines.filter(({ text }) => !told.some((words) => words.includes(text)));
        return [
            ...lore.map(({ content }) => WORDS[scene.persona.language].memory.lore(authored(content, scene))),
            ...told,
            foundText(further, scene),
        ];
    },
};
