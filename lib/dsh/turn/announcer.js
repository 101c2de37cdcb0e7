/** Gets a notice to the person on whichever route they read: a row in the chat, the reply's text, or their phone. */
import { queue } from '../../base/queue.js';
import { SECOND } from '../../base/time.js';
import { warn } from '../notices.js';
/** A notice is shown as this command's row, which is kept in the chat and never reaches the model. */
export const NOTICE_COMMAND = 'mianmian-notice';
/** The help line waits no longer than this for a turn to end. */
const LONGEST_HOLD = 10 * SECOND;
export class Announcer {
    runtime;
    attendants = new Map();
    /** They hear of every notice at once, before its row is logged. */
    listeners = new Set();
    inOrder = queue();
    rowFailed = false;
    held = new Map();
    forText = new WeakMap();
    constructor(runtime) {
        this.runtime = runtime;
    }
    /** The host has no commands, or would not run the last row's. */
    get lacksRows() {
        return this.rowFailed || !this.runtime.ctx.get('commands');
    }
    /** Never rejects. A row waits until the chat is idle, since later hosts fold away what is logged inside a turn. */
    async announce(agent, text, { inText, when = 'after' } = {}) {
        const { runtime } = this;
        const { id } = agent.session;
        runtime.safely(() => this.attendants.get(id)?.notice(text, when !== 'after'), undefined);
        for (const listener of this.listeners)
            runtime.safely(() => listener(id, text), undefined);
        if (inText || (when !== 'after' && this.lacksRows && !runtime.headless))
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
        const { headless } = this.runtime;
        const shown = this.inOrder(async () => (headless ? warn(text) : this.logRow(agent, text))).catch(() => {
            this.rowFailed = true;
            warn(text);
        });
        this.runtime.track(shown);
        return shown;
    }
    /** The command exists only while it runs, so it is never offered to the user and needs no `registerCommands`. */
    async logRow(agent, text) {
        const commands = this.runtime.ctx.get('commands');
        if (!commands)
            return warn(text);
        const remove = commands.register({
            name: NOTICE_COMMAND,
            description: 'notice',
            recordInput: false,
            handler: () => ({ kind: 'success', text }),
        });
        try {
            await commands.execute(agent, `/${NOTICE_COMMAND}`, [], new AbortController().signal);
            this.rowFailed = false;
        }
        finally {
            remove();
        }
    }
}
