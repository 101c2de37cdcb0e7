/** Makes every side call to the model: within a time limit, counted, and with no way to fail its caller. */
import { SECOND } from '../base/time.js';
import { passageKeys, withoutPassages } from '../text/passages.js';
import { cannedKind, refusesContent } from '../text/provider.js';
import { wellFormed } from '../text/quote.js';
import { PROBE_TOKENS, refusedPieces } from './refused.js';
/** Somebody is waiting on a reading. The others write a page or two. */
const TIME_LIMITS = {
    glance: 8 * SECOND,
    reflect: 90 * SECOND,
    create: 180 * SECOND,
};
export const wasRefused = ({ cause = '' }) => refusesContent(cause) || cannedKind(cause) === 'refusal';
export class SideCalls {
    parts;
    running = new Set();
    closed = false;
    constructor(parts) {
        this.parts = parts;
    }
    get hasModel() {
        return this.parts.model !== undefined;
    }
    /** Never rejects, and each call settles at the time limit even if the model ignores its signal. */
    async ask(call) {
        const answer = await this.counted(call);
        // A reflection can do without one line or memory. A reading and a new character need their whole input.
        const keys = call.purpose === 'reflect' && wasRefused(answer) ? await this.trace(call) : [];
        return keys.length > 0 ? this.counted(call, keys) : answer;
    }
    /** Finds the passages for which the provider refuses a call, and withholds them from later ones. Never rejects. */
    async trace(call) {
        const pieces = call.messages.flatMap(({ content }) => passageKeys(content));
        const keys = await refusedPieces({ pieces, lastIsNew: false }, async (hidden) => {
            const probed = await this.counted({ ...call, maxTokens: PROBE_TOKENS }, hidden);
            return wasRefused(probed) ? 'refused' : probed.text === undefined ? undefined : 'accepted';
        });
        if (keys.length > 0 && !this.closed)
            await this.parts.withhold?.(keys).catch(() => { });
        return keys;
    }
    /** Ends the calls under way, and refuses later ones. */
    close() {
        this.closed = true;
        for (const call of this.running)
            call.abort(new Error('closed'));
    }
    async counted(call, hidden = []) {
        const { model, record, withheld } = this.parts;
        if (!model || this.closed)
            return { cause: model ? 'closed' : 'no model' };
        const keys = new Set([...(withheld?.() ?? []), ...hidden]);
        const messages = call.messages.map(({ role, content }) => ({ role, content: withoutPassages(content, keys) }));
        const { usage, ...answer } = await this.within(model, { ...call, messages });
        if (!this.closed)
            await record({ purpose: call.purpose, failed: answer.text === undefined, usage }).catch(() => { });
        return answer;
    }
    async within(model, call) {
        const control = new AbortController();
        const { signal } = control;
        const limit = this.parts.timeLimits?.[call.purpose] ?? TIME_LIMITS[call.purpose];
        const timer = setTimeout(() => control.abort(new Error(`no answer in ${limit / SECOND} s`)), limit);
        const aborted = new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
        this.running.add(control);
        try {
            const messages = call.messages.map(({ role, content }) => ({ role, content: wellFormed(content) }));
            const given = await Promise.race([model({ ...call, system: wellFormed(call.system), messages, signal }), aborted]);
            const { text, usage } = typeof given === 'string' ? { text: given, usage: undefined } : given;
            if (typeof text !== 'string' || !text.trim())
                return { cause: 'empty answer', usage };
            return cannedKind(text) ? { cause: text, usage } : { text: wellFormed(text), usage };
        }
        catch (error) {
            return { cause: error instanceof Error ? error.message : String(error) };
        }
        finally {
            clearTimeout(timer);
            this.running.delete(control);
        }
    }
}
