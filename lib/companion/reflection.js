/** Runs reflections: one at a time, outside the store's lock, so that no reply ever waits for one. */
import { queue } from '../base/queue.js';
import { InputError } from '../base/shape.js';
import { applyReflection, beginReflection, failReflection, reflectionDueAt, reflects, slipped, } from '../engine/index.js';
import { wasRefused } from './side-calls.js';
/** One request to reflect works through at most this many batches of a backlog. */
const MOST_BATCHES = 8;
export class Reflector {
    her;
    inTurn = queue();
    running = 0;
    constructor(her) {
        this.her = her;
    }
    /** When `ifDue` will next do something. */
    dueAt() {
        const scene = this.her.scene();
        return reflects(scene) && this.running === 0 ? reflectionDueAt(this.her.state, scene) : undefined;
    }
    /** For a timer. Never rejects. */
    async ifDue() {
        if ((this.dueAt() ?? Infinity) <= this.her.scene().at)
            await this.run('due').catch(() => { });
    }
    /** For a host that is about to cut a chat: without waiting for it to end, but within the limits. Never rejects. */
    async soon() {
        if (this.running === 0)
            await this.run('allowed').catch(() => { });
    }
    /** Thinks over all that is pending. A model that fails or answers nonsense changes nothing. */
    now() {
        return this.run('now');
    }
    async run(when) {
        this.running++;
        try {
            return await this.inTurn(async () => {
                const total = { applied: false, changes: 0 };
                for (let batch = 0; batch < (when === 'allowed' ? 1 : MOST_BATCHES); batch++) {
                    const done = await this.once(when);
                    if (!done?.applied)
                        break;
                    total.applied = true;
                    total.changes += done.changes;
                }
                return total;
            });
        }
        finally {
            this.running--;
        }
    }
    async once(when) {
        const { her } = this;
        if (!reflects(her.scene()))
            return undefined;
        await her.refresh();
        const request = await her.change((state, scene) => beginReflection(state, when, scene));
        if (!request)
            return undefined;
        const { token, system, user, maxTokens, chat } = request;
        const answer = await her.calls.ask({
            purpose: 'reflect',
            system,
            messages: [{ role: 'user', content: user }],
            maxTokens,
            chat,
        });
        const { text } = answer;
        if (text === undefined)
            return wasRefused(answer) ? her.change(failReflection) : undefined;
        await her.refresh();
        return her.change((state, scene) => {
            try {
                return applyReflection(state, token, text, scene);
            }
            catch (error) {
                if (!(error instanceof InputError))
                    throw error;
                return failReflection({ ...state, sideCalls: slipped(state.sideCalls, 'reflect') }, scene);
            }
        });
    }
}
