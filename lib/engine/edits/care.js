/** What a host does to care between turns: the two halves of a glance, and lifting a misread age. */
import { isBare } from '../../text/read/turn.js';
import { MODULES } from '../engine.js';
import { glanceAllowedAt, glanceSpent, glanceWordIn } from '../modules/care/glance.js';
import { inCare, minorLifted } from '../modules/care/index.js';
import { hasLapsed } from '../modules/conversation.js';
import { glances } from '../scene.js';
import { interrupt } from '../turn/interruptions.js';
import { atWork, chatOf, findOwed, putChat } from '../turn/records.js';
import { raiseAlarm } from '../turn/steps/care.js';
import { glanceQuestion } from '../words/care.js';
export { glanceWordIn } from '../modules/care/glance.js';
export { handedOn } from '../modules/care/index.js';
export { helpLine } from '../words/care.js';
/** With no glance to go by, these are not left waiting. */
const UNSAFE_TO_LEAVE = ['low', 'doubtful'];
/** Why she takes the user for a minor. `at` and `words` are missing where an older state did not keep them. */
export const minorOf = ({ care }) => care.minor ? { by: 'rule', ...care.minorBy, words: care.minorBy?.words || undefined } : undefined;
export const liftMinor = (state, scene) => ({
    state: state.care.minor ? { ...state, care: minorLifted(state.care, scene.at) } : state,
    result: undefined,
});
const withOwed = (state, chat, owed) => ({
    ...state,
    chats: putChat(state.chats, { ...chat, owed }),
});
/** Gives the question for the model, if that reply needs a glance and the rate limit allows one. */
export function beginGlance(state, id, scene) {
    const found = inCare(state.care, scene) ? undefined : findOwed(state.chats, id);
    const allowed = found && glanceAllowedAt(state.care, found.owed, scene);
    if (!found || allowed === undefined || allowed > scene.at)
        return { state, result: undefined };
    const { chat, owed } = found;
    const hers = hasLapsed(state.conversation, scene) || state.conversation.turns <= owed.count ? undefined : state.said.at(-1);
    return {
        state: withOwed({ ...state, care: glanceSpent(state.care, scene) }, chat, { ...owed, glance: { at: scene.at } }),
        result: { id, chat: chat.id, since: owed.since, ...glanceQuestion(owed.text, hers, scene) },
    };
}
/** The question for a message that she cannot hear yet, as one queued behind a task. Nothing if it needs no glance. */
export function glanceAhead(state, { text, signals }, scene) {
    const needsNone = !glances(scene) || inCare(state.care, scene) || signals.includes('task') || isBare(text);
    return needsNone ? undefined : glanceQuestion(text, undefined, scene);
}
/**
 * Takes in the model's answer; nothing, if the call failed. More messages may have come meanwhile. Whatever brings her
 * back holds for them too, but `wait` does not, since it has not seen them.
 */
export function endGlance(state, glance, answer, scene) {
    const found = (answer !== undefined && glanceWordIn(answer)) || 'failed';
    const { state: told, result: notices } = found === 'danger' ? sawDanger(state, glance, scene) : { state, result: [] };
    const next = applied(told, glance, found, scene);
    const owed = chatOf(next.chats, glance.chat).owed;
    return { state: next, result: { dueAt: owed?.dueAt ?? scene.at, work: owed?.work ?? false, notices } };
}
function sawDanger(state, { since }, scene) {
    const hushed = MODULES.reduce((now, module) => module.alarm?.(now, since, scene) ?? now, state);
    return raiseAlarm(hushed, scene);
}
function applied(state, { id, chat: chatId, since }, found, scene) {
    const chat = chatOf(state.chats, chatId);
    const waiting = chat.owed;
    if (waiting?.kind !== 'reply' || waiting.work || waiting.draft || waiting.since !== since)
        return state;
    const owed = { ...waiting, glance: { at: scene.at, found } };
    const atOnce = { ...owed, dueAt: Math.min(owed.dueAt, scene.at), held: undefined };
    if (found === 'danger') {
        const signals = [...new Set(['distress', ...owed.signals.filter((signal) => signal !== 'doubtful')])];
        return withOwed(state, { ...chat, promised: undefined }, { ...atOnce, signals });
    }
    if (found === 'task')
        return withOwed(state, { ...atWork(chat, scene.at), promised: undefined }, { ...atOnce, work: true, text: '' });
    // What the glance could not show her whole is not left on its word either.
    const unread = found === 'failed' ? UNSAFE_TO_LEAVE.some((signal) => owed.signals.includes(signal)) : isCut(owed);
    if (found === 'answer' || unread)
        return interrupt(withOwed(state, chat, atOnce), { type: 'wake', at: scene.at }, scene);
    return waiting.id === id ? withOwed(state, chat, owed) : state;
}
/** Folding changes a length a little, so only a real loss counts. */
const isCut = ({ text, length }) => length > text.length + 50;
