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
/** Where the rate limit stands. A time further ahead than it can get was set by a clock since corrected. */
const spentUpTo = ({ glancedUpTo = 0 }, scene) => glancedUpTo > scene.at + RATE.ahead + RATE.every ? 0 : glancedUpTo;
/** The earliest time at which the reply may have its glance, if it needs one. */
export function glanceAllowedAt(care, owed, scene) {
    const waits = owed.kind === 'reply' && !owed.work && owed.failures === 0 && owed.dueAt - scene.at > WAITS_OVER;
    if (!waits || !glances(scene) || owed.glance?.found || isBare(owed.text))
        return undefined;
    return Math.max(spentUpTo(care, scene) - RATE.ahead, owed.glance ? owed.glance.at + GIVEN_UP_AFTER : 0);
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
/** The model's one word. Anything that names none of them, or several, is no answer. */
export function glanceWordIn(text) {
    const words = fold(text.replace(/^[\s\S]*<\/think>/i, '')).match(/[a-z]+/g) ?? [];
    const named = GLANCE_WORDS.filter((word) => words.includes(word));
    // In "Answer: wait" the first word is only a label.
    const meant = named.length > 1 ? named.filter((word) => word !== 'answer') : named;
    return meant.length === 1 && words.length <= 4
        ? meant[0]
        : GLANCE_WORDS.find((word) => word === words[0] && word !== 'answer');
}
