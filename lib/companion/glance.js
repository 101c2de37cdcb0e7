/** Makes a glance: the one model call while she is away, which says whether a message can wait. */
import { beginGlance, endGlance } from '../engine/index.js';
/** One word, with room for a stray mark around it. */
const MOST_TOKENS = 8;
/** Gives nothing, and calls no model, if that reply needs no glance now. */
export async function glance(her, id) {
    // Most replies need none, and are spared the lock.
    if (!beginGlance(her.state, id, her.scene()).result)
        return undefined;
    const begun = await her.change((state, scene) => beginGlance(state, id, scene));
    if (!begun)
        return undefined;
    const { system, content, chat } = begun;
    const messages = [{ role: 'user', content }];
    const { text } = await her.calls.ask({ purpose: 'glance', system, messages, maxTokens: MOST_TOKENS, chat });
    // After a restart the glance is made again.
    return her.calls.closed ? undefined : her.change((state, scene) => endGlance(state, begun, text, scene));
}
