import { alarmed, answered, careNeeds, hearAiTalk, hearDanger, inCare, isCrisis, reviewed, takenForMinor, useNotices, } from '../../modules/care/index.js';
import { isWork } from '../../modules/care/work.js';
import { CAPACITY } from '../../modules/memory/shape.js';
import { careWords, helpLine, helpNotices, noticeWords } from '../../words/care.js';
import { WORDS } from '../../words/index.js';
import { chatOf } from '../records.js';
function isWorkIn(state, { chat: id, worked }, reading, scene) {
    const chat = chatOf(state.chats, id, worked);
    const taskWaits = chat.owed?.work === true && !chat.owed.draft;
    return isWork({ ...chat, tools: chat.tools || worked, taskWaits }, reading, scene);
}
/** What must be known of a message before anything else, and by a host before it is saved. */
export function triage(state, message, scene) {
    const asked = !state.chats.some(({ owed }) => owed?.signals.includes('doubtful'));
    const { care: before, reading } = answered(state.care, message.reading, asked, scene);
    const { signals, own } = reading;
    const work = isWorkIn(state, message, reading, scene);
    const watched = hearAiTalk(hearDanger(before, reading, work, scene), signals, scene);
    const words = isCrisis(signals) ? '' : own;
    const heard = signals.includes('minor') ? takenForMinor(watched, { at: scene.at, words, by: 'rule' }) : watched;
    const { care, notices: due } = work ? { care: heard, notices: [] } : useNotices(heard, scene);
    // A reflection that finds no room tells nobody, so this is said once a day.
    const isFull = state.memory.entries.length >= CAPACITY && care.noticedOn !== state.care.noticedOn;
    const full = isFull ? [WORDS[scene.userLanguage].memory.full(CAPACITY)] : [];
    const notices = [...helpNotices(signals, scene), ...due.map((notice) => noticeWords(notice, scene)), ...full];
    return { reading, work, care, caring: inCare(care, scene), notices };
}
/** The model saw danger. Gives the help line, unless care had begun already. */
export function raiseAlarm(state, scene) {
    const result = inCare(state.care, scene) ? [] : [helpLine(scene)];
    return { state: { ...state, care: alarmed(state.care, scene), away: undefined }, result };
}
/** Whether care asks anything of a reply. */
export const isSerious = (state, owed, scene) => careNeeds(state.care, owed, scene).length > 0;
/** What care asks, of a personal reply or of work. */
export const careCue = (state, owed, scene) => careWords(state.care, owed, scene);
export const care = {
    record: (state, { owed, note }) => isCrisis(owed.signals) ? { ...state, care: reviewed(state.care, note?.safe === true) } : state,
    rules: (scene) => [WORDS[scene.persona.language].care.rules, WORDS[scene.persona.language].turn.note],
    cue: (_, { state, owed }, scene) => [
        owed.found === 'answer' && WORDS[scene.persona.language].care.cameBack,
        ...careCue(state, owed, scene),
    ],
};
