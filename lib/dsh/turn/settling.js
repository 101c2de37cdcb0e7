/** Writes into her state how a reply has ended, and sees that a failure or a fault leaves nobody uninformed. */
import { whyOf } from '../../store/disk.js';
import { warn } from '../notices.js';
import { causeInWords } from './trouble.js';
import { notAnswered, replyUnsaved, workNotAnswered } from './words.js';
/** What goes out in place of a reminder that the model has failed on. Other debts have none. */
export const plainLineOf = (runtime, owed) => runtime.safely(() => owed?.companion.plainLine(owed.id), undefined);
/** Never rejects: what a fault keeps from her state is kept with the chat, for the courier to save later. */
export async function saveOutcome(runtime, chat, outcome) {
    try {
        return await outcome.save();
    }
    catch (error) {
        chat.unsaved = outcome;
        warn(error);
        if (outcome.answered)
            runtime.fault = runtime.say(replyUnsaved(whyOf(error)));
        return undefined;
    }
}
/** The words have gone out as they are. */
export const saveSaid = (runtime, chat, { companion, id }, text) => saveOutcome(runtime, chat, { id, answered: true, save: () => companion.sendAsIs(id, text) });
/** The debt stays, for a later attempt. A channel with no presence line is told at the first failure. */
export function saveFailure(runtime, chat, { companion, id }, cause) {
    const save = async () => {
        // With `delivery: plain` there is no later attempt to promise.
        if (runtime.plain)
            return companion.stop(chat.id);
        await companion.failed(id, cause);
        const isFirst = companion.owed().some((debt) => debt.id === id && debt.kind === 'reply' && debt.failures === 1);
        if (isFirst)
            runtime.announcer.attendants.get(chat.id)?.notice(runtime.say(notAnswered(causeInWords(cause))));
    };
    return saveOutcome(runtime, chat, { id, answered: false, save });
}
/** Work owes no debt, so its failure is kept with the chat. A channel with no presence line is told. */
export async function saveWorkFailure(runtime, chat, cause) {
    const { companion } = runtime.home;
    if (runtime.headless || !companion.isWork(chat.id))
        return;
    await companion.workFailed(chat.id, cause);
    runtime.announcer.attendants.get(chat.id)?.notice(runtime.say(workNotAnswered(causeInWords(cause))));
}
/** Gives the plain line of the reminder that the debt carries, if it does, and counts that as sent. */
export async function takePlainLine(runtime, chat, owed) {
    const line = plainLineOf(runtime, owed);
    if (line)
        await saveSaid(runtime, chat, owed, line);
    return line;
}
/** A reminder that cannot be a reply of hers goes out as a notice. Says whether the debt carried one. */
export async function remindByNotice(runtime, chat, owed) {
    const line = await takePlainLine(runtime, chat, owed);
    if (line === undefined)
        return false;
    void runtime.notify(chat.agent, line, { inText: chat.turn.awaited, when: 'now' });
    runtime.said(chat.id, line.split('\n'));
    return true;
}
/** Tries again to save what a fault kept back, unless its debt has gone meanwhile. */
export async function saveLate(runtime, chat) {
    const { unsaved } = chat;
    if (runtime.home.companion.owed().some(({ id }) => id === unsaved?.id))
        await unsaved?.save();
    if (chat.unsaved === unsaved)
        chat.unsaved = undefined;
}
