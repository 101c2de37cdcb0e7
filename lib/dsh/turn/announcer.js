/** Gets a notice to the person on whichever route they read: a row in the chat, the reply's text, or their phone. */
import { SECOND } from '../../base/time.js';
import { Notices } from '../notices.js';
/** The help line waits no longer than this for a turn to end. */
const LONGEST_HOLD = 10 * SECOND;
export class Announcer {
    runtime;
    attendants = new Map();
    listeners = new Set();
    rows;
    held = new Map();
    forText = new WeakMap();
    constructor(runtime) {
        this.runtime = runtime;
        this.rows = new Notices(runtime.ctx);
    }
    /** Never rejects. A row waits until the chat is idle, since later hosts fold away what is logged inside a turn. */
    async announce(agent, text, { inText, when = 'after' } = {}) {
        const { runtime } = this;
        const { id } = agent.session;
        runtime.safely(() => this.attendants.get(id)?.notice(text, when !== 'after'), undefined);
        for (const listener of this.listeners)
            runtime.safely(() => listener(id, text), undefined);
        if (inText || (when !== 'after' && this.rows.areMissing && !runtime.headless))
            this.forText.set(agent, (this.forText.get(agent) ?? new Set()).add(text));
        const waits = when !== 'now' && agent.status === 'running' && !runtime.headless && !runtime.closing.aborted;
        if (!waits)
            return this.show(agent, text);
        const timer = when === 'soon' ? setTimeout(() => this.show(agent, text), LONGEST_HOLD).unref() : undefined;
        const earlier = this.held.get(agent) ?? [];
        if (earlier.some((notice) => notice.text === text))
            clearTimeout(timer);
        else
            this.held.set(agent, [...earlier, { text, timer }]);
    }
    /** The notices that the next reply's text must carry. They are given once. */
    takeForText(agent) {
        const texts = [...(this.forText.get(agent) ?? [])];
        this.forText.delete(agent);
        return texts;
    }
    /** Logs the rows that have waited. One that was shown inside the turn is shown again outside it. */
    flush(agent) {
        for (const { text, timer } of this.held.get(agent) ?? []) {
            clearTimeout(timer);
            void this.show(agent, text);
        }
        this.held.delete(agent);
    }
    /** Also for a chat that is idle though the host never said so. */
    flushWhere(isReady) {
        for (const agent of [...this.held.keys()].filter(isReady))
            this.flush(agent);
    }
    show(agent, text) {
        const shown = this.rows.show(agent, text, this.runtime.headless);
        this.runtime.track(shown);
        return shown;
    }
}
