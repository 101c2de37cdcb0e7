/** Makes a glance: the one model call while she is away, which says whether a message can wait. */
import { beginGlance, endGlance, glanceAhead, glanceWordIn, raiseAlarm, } from '../engine/index.js';
import { refusesContent } from '../text/provider.js';
import { isSure } from '../text/signals.js';
/** One word, with room for a stray mark around it. */
const MOST_TOKENS = 8;
/** Stands for the answer about a message that the provider will not read, and that may be grave. */
const NOT_LEFT_WAITING = 'answer';
function ask({ calls }, { system, content }, chat) {
    return calls.ask({ purpose: 'glance', system, messages: [{ role: 'user', content }], maxTokens: MOST_TOKENS, chat });
}
/** Gives nothing, and calls no model, if that reply needs no glance now. */
export async function glance(her, id) {
    // Most replies need none, and are spared the lock.
    if (!beginGlance(her.state, id, her.scene()).result)
        return undefined;
    const begun = await her.change((state, scene) => beginGlance(state, id, scene));
    if (!begun)
        return undefined;
    const { cause = '', text = refusesContent(cause) ? NOT_LEFT_WAITING : undefined } = await ask(her, begun, begun.chat);
    // After a restart the glance is made again.
    return her.calls.closed ? undefined : her.change((state, scene) => endGlance(state, begun, text, scene));
}
/** Whether a message that she cannot hear yet is a cry for help. Care begins at once, unless that is only a rule's guess. */
export async function seesDanger(her, reading, chat) {
    const byRule = reading.signals.includes('distress');
    const question = byRule ? undefined : glanceAhead(her.state, reading, her.scene());
    const byModel = question !== undefined && glanceWordIn((await ask(her, question, chat)).text ?? '') === 'danger';
    // The help line must not wait for the disk. If this save fails, hearing the message begins care.
    if (byModel || isSure(reading, 'distress'))
        her.change(raiseAlarm).catch(() => { });
    return byRule || byModel;
}
