/** Makes every side call to the model: within a time limit, counted, and with no way to fail its caller. */
import { SECOND } from '../base/time.js';
import { wellFormed } from '../text/quote.js';
/** Somebody is waiting on a glance. The others write a page or two. */
const TIME_LIMITS = {
    glance: 8 * SECOND,
    reflect: 90 * SECOND,
    create: 180 * SECOND,
};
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
    /** Never rejects, and settles at the time limit even if the model ignores its signal. */
    async ask(call) {
        const { model, record } = this.parts;
        if (!model || this.closed)
            return { cause: model ? 'closed' : 'no model' };
        const { usage, ...answer } = await this.within(model, call);
        if (!this.closed)
            await record({ purpose: call.purpose, failed: answer.text === undefined, usage }).catch(() => { });
        return answer;
    }
    /** Ends the calls under way, and refuses later ones. */
    close() {
        this.closed = true;
        for (const call of this.running)
            call.abort(new Error('closed'));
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
            return typeof text === 'string' && text.trim()
                ? { text: wellFormed(text), usage }
                : { cause: 'empty answer', usage };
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
