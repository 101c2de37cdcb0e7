/** Tells work from chat. People code in the same profile, and one question must not turn a friend into a help desk. */
import { DAY, elapsed, HOUR } from '../../../base/time.js';
/** How long a question stays the subject: for any follow-up, and for 继续 after talk has come between. */
const IN_HAND = { followUp: 2 * HOUR, continue: DAY };
const NEVER_WORK = ['anchor', 'status', 'distress'];
/** What goes on with the answer to a question, unless it is plainly talk. */
const FOLLOWS = ['follow-up', 'ack', 'thanks', 'nudge', 'fragment'];
/** Whether the chat is work once this message is in it. */
export function isWork(chat, reading, scene) {
    const has = (signal) => reading.signals.includes(signal);
    // A task that waits must not be lost to the small talk after it.
    if (has('task') || (chat.taskWaits && !has('anchor')))
        return true;
    if (NEVER_WORK.some(has) || has('personal') || !chat.worked)
        return false;
    if (chat.tools || chat.workedAt === undefined)
        return chat.work || has('continue');
    const since = elapsed(chat.workedAt, scene.at);
    if (has('continue'))
        return chat.work || since < IN_HAND.continue;
    return chat.work && since < IN_HAND.followUp && FOLLOWS.some(has);
}
