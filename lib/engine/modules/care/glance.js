/** When a waiting message gets a glance: one tiny model call that says whether it can wait. */
import { MINUTE, SECOND } from '../../../base/time.js';
import { isBare } from '../../../text/read/turn.js';
import { fold } from '../../../text/script.js';
import { glances } from '../../scene.js';
export const GLANCE_WORDS = ['danger', 'task', 'answer', 'wait'];
/** A reply that comes sooner than this is its own glance. */
const WAITS_OVER = MINUTE;
/** The rest of a burst arrives within this. */
const BURST_SETTLES = 3 * SECOND;
/** Two may follow each other at once, and then one a minute. One that must wait takes in all that came meanwhile. */
const RATE = { every: MINUTE, ahead: MINUTE };
/** A glance with no outcome by now died with its process. */
const GIVEN_UP_AFTER = 30 * SECOND;
/** A failed one is tried again after four times as long as the message had waited: at 1, 5 and 25 minutes, and so on. */
const RETRY = { times: 4, least: MINUTE, most: 20 * MINUTE };
/** A model may give the word in Chinese. */
const IN_CHINESE = {
    危险: 'danger',
    任务: 'task',
    回复: 'answer',
    回答: 'answer',
    等待: 'wait',
    等: 'wait',
};
/** Where the rate limit stands. A time further ahead than it can get was set by a clock since corrected. */
const spentUpTo = ({ glancedUpTo = 0 }, scene) => glancedUpTo > scene.at + RATE.ahead + RATE.every ? 0 : glancedUpTo;
/** The earliest time at which the reply may have its glance, if it needs one. */
export function glanceAllowedAt(care, owed, scene) {
    const waits = owed.kind === 'reply' && !owed.work && owed.failures === 0 && owed.dueAt - scene.at > WAITS_OVER;
    const { at, found } = owed.glance ?? {};
    if (!waits || !glances(scene) || (found && found !== 'failed') || isBare(owed.text))
        return undefined;
    const allowed = spentUpTo(care, scene) - RATE.ahead;
    if (at === undefined)
        return Math.max(allowed, 0);
    const pause = Math.min(Math.max(RETRY.times * (at - owed.since), RETRY.least), RETRY.most);
    return Math.max(allowed, at + (found ? pause : GIVEN_UP_AFTER));
}
/** When a host that can wait should make it. `heardAt` is the time of the latest message. */
export function glanceDueAt(care, owed, heardAt, scene) {
    const allowed = glanceAllowedAt(care, owed, scene);
    return allowed === undefined ? undefined : Math.max(allowed, Math.min(heardAt, scene.at) + BURST_SETTLES);
}
export const glanceSpent = (care, scene) => ({
    ...care,
    glancedUpTo: Math.max(spentUpTo(care, scene), scene.at) + RATE.every,
});
/** The model's one word. Anything that names none of them, or several, is no answer, but danger wins a tie. */
export function glanceWordIn(text) {
    const runs = fold(text.replace(/^[\s\S]*<\/think>/i, '')).match(/[a-z]+|\p{sc=Han}+/gu) ?? [];
    const words = runs.flatMap((run) => (/[a-z]/.test(run) ? run : (IN_CHINESE[run] ?? [])));
    const named = GLANCE_WORDS.filter((word) => words.includes(word));
    // In "Answer: wait" the first word is only a label.
    const meant = named.length > 1 ? named.filter((word) => word !== 'answer') : named;
    if (meant.length > 1)
        return meant.includes('danger') ? 'danger' : undefined;
    return meant.length === 1 && words.length <= 4
        ? meant[0]
        : GLANCE_WORDS.find((word) => word === words[0] && word !== 'answer');
}
