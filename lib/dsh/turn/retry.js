/** An answer that has not come: why, and the user's two choices, to try again or to let it go. */
import { MINUTE } from '../../base/time.js';
import { reopen } from '../reopen.js';
import { sendCue } from './delivery.js';
import { causeInWords } from './trouble.js';
import { CAUSES } from './words.js';
/** Work is never given up for being slow. After this much silence the user is offered a retry. */
const WORK_HANGS_AFTER = MINUTE;
const hangs = (chat) => chat?.silentSince !== undefined && Date.now() - chat.silentSince >= WORK_HANGS_AFTER;
/** Nothing while she is writing, or merely takes her time. */
export function troubleIn(runtime, id) {
    const chat = runtime.liveChat(id);
    if (hangs(chat))
        return { cause: CAUSES.timeout };
    const failedWork = runtime.home.companion.failedWork(id);
    if (failedWork)
        return chat?.agent.status === 'running' ? undefined : { cause: causeInWords(failedWork) };
    const debt = runtime.presence(id) === 'waiting' ? runtime.replyOwed(id) : undefined;
    if (debt && chat?.unsaved?.id === debt.id)
        return { cause: CAUSES.unsaved };
    return debt?.failures ? { cause: causeInWords(debt.cause), retryAt: debt.dueAt } : undefined;
}
/** As the Stop button does. Says whether there was a hanging turn to stop. */
async function stopHanging(chat) {
    if (!chat || !hangs(chat))
        return false;
    chat.agent.cancel({ kind: 'user' }, { keepInbox: true });
    await chat.agent.whenIdle();
    return true;
}
export async function retry(runtime, id) {
    const agent = await reopen(runtime, id);
    const chat = agent && runtime.live(agent);
    const { companion } = runtime.home;
    const hung = await stopHanging(chat);
    if (chat?.unsaved?.answered === false)
        chat.unsaved = undefined;
    await runtime.inOrder(chat, async () => {
        if (chat?.agent.status === 'idle' && (hung || companion.failedWork(id)))
            sendCue(runtime, chat, { cue: await companion.retryWork(id), kind: 'work', guarded: false }, 'followup');
        else if (runtime.replyOwed(id)?.failures)
            await companion.redo(id);
    });
    runtime.recheck();
}
export async function drop(runtime, id) {
    const chat = runtime.liveChat(id);
    await stopHanging(chat);
    await runtime.inOrder(chat, () => runtime.home.companion.stop(id));
    chat?.cutReply();
    runtime.recheck();
}
