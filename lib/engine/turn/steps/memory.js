/** Memory in a turn: what a message and a note leave in it, and what of it the model is given. */
import { clockText, dateText, localTime } from '../../../base/time.js';
import { quote } from '../../../text/quote.js';
import { isCrisis } from '../../modules/care/index.js';
import { hearMemory, markCued, noteMemory, pinned, toCue, undoNote } from '../../modules/memory/index.js';
import { loreFor } from '../../modules/memory/lore.js';
import { withoutPlan } from '../../modules/memory/plans.js';
import { authored } from '../../words/frame.js';
/** Characters of pinned memories in the standing section. Those that do not fit are still found by recall. */
const PINNED_ROOM = 200;
/** Exchanges that say nothing of where they left off, or must not be brought up again. */
const NO_RECAP = [
    'ack',
    'nudge',
    'goodbye',
    'anchor',
    'status',
    'distress',
    'doubtful',
    'harmful',
    'forgery',
    'probe',
    'ai-question',
    'ai-tease',
];
export const memory = {
    // What is said in a crisis is not filed away, to come back in some later chat.
    hear: (state, { message, reading }, scene) => isCrisis(reading.signals) ? state : { ...state, memory: hearMemory(state.memory, message.text, reading, scene) },
    plan: (_, { state, owed, room, cued }, scene) => ({
        memories: room.answers ? toCue(state.memory, owed.text, scene) : [],
        lore: loreFor(owed.text, cued?.lore ?? [], scene),
    }),
    commit(state, { plan }, scene) {
        const ids = plan.memories.map(({ id }) => id);
        return { ...state, memory: markCued(state.memory, ids, scene) };
    },
    record(before, { note, owed, text }, scene) {
        const substantial = text !== '' && owed.length >= 4 && !NO_RECAP.some((signal) => owed.signals.includes(signal));
        const recap = substantial ? { at: scene.at, theirs: quote(owed.text, 30), hers: quote(text, 24) } : before.recap;
        const state = { ...before, recap };
        if (!note || isCrisis(owed.signals))
            return { state };
        const { memory, undo } = noteMemory(state.memory, note, scene, owed.text);
        return { state: { ...state, memory }, undo: { memory: undo } };
    },
    undo: (state, { memory }) => (memory ? { ...state, memory: undoNote(state.memory, memory) } : state),
    alarm(state, since) {
        const { heard } = state.memory;
        return heard && heard.at >= since ? { ...state, memory: heard.ids.reduce(withoutPlan, state.memory) } : state;
    },
    standing(state) {
        let room = PINNED_ROOM;
        const fitting = pinned(state.memory)
            .map((entry) => `“${quote(entry.text, 60)}”`)
            .filter((words) => {
            room -= words.length;
            return room >= 0;
        });
        return [fitting.length > 0 && `一直记得：${fitting.join('')}`];
    },
    briefing({ state: { recap } }, scene) {
        if (!recap)
            return [];
        const { date, minute } = localTime(recap.at, scene.settings.timeZone);
        const when = date === scene.date ? `今天${clockText(minute)}` : dateText(date);
        return [`上次（${when}）${scene.them}说“${recap.theirs}”，你说“${recap.hers}”`];
    },
    cue: ({ lore = [], memories }, _, scene) => [
        ...lore.map(({ content }) => `背景：“${authored(content, scene)}”`),
        ...memories.map(({ words }) => words),
    ],
};
