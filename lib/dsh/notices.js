/** Words of the app's. They are shown as a command's row, which is kept in the chat and never reaches the model. */
import { queue } from '../base/queue.js';
import { causeOf } from '../store/disk.js';
export const NOTICE_COMMAND = 'mianmian-notice';
export function warn(problem) {
    process.stderr.write(`[mianmian] ${causeOf(problem)}\n`);
}
export class Notices {
    ctx;
    inOrder = queue();
    hasFailed = false;
    constructor(ctx) {
        this.ctx = ctx;
    }
    /** The host has no commands, or would not run the last row's. */
    get areMissing() {
        return this.hasFailed || !this.ctx.get('commands');
    }
    show(agent, text, headless) {
        return this.inOrder(async () => (headless ? warn(text) : this.row(agent, text))).catch(() => {
            this.hasFailed = true;
            warn(text);
        });
    }
    /** The command exists only while it runs, so it is never offered to the user and needs no `registerCommands`. */
    async row(agent, text) {
        const commands = this.ctx.get('commands');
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
            this.hasFailed = false;
        }
        finally {
            remove();
        }
    }
}
