/** Makes the readings: one at a time for each chat, and outside the store's lock. */
import { answerIn, beginGlance, chatOf, glanceAhead, glanceAllowedAt, inCare, raiseAlarm, } from '../engine/index.js';
import { wasRefused } from './side-calls.js';
/** Room for about ten requests. Most answers are a few tokens. */
const MOST_TOKENS = 600;
const callOf = ({ system, content }, chat) => ({
    purpose: 'glance',
    system,
    messages: [{ role: 'user', content }],
    maxTokens: MOST_TOKENS,
    chat,
});
export class Reader {
    her;
    running = new Map();
    constructor(her) {
        this.her = her;
    }
    isNeeded(chat) {
        const { care, chats } = this.her.state;
        const scene = this.her.scene();
        return (glanceAllowedAt(care, chatOf(chats, chat), scene) ?? Infinity) <= scene.at;
    }
    /** Waits for a reading that is under way, and then makes one if the chat still needs it. Gives nothing if it made none. */
    async read(chat) {
        while (this.running.has(chat))
            await this.running.get(chat);
        if (!this.isNeeded(chat))
            return undefined;
        const reading = this.once(chat).finally(() => this.running.delete(chat));
        this.running.set(chat, reading.catch(() => { }));
        return reading;
    }
    /** Whether a message that she cannot hear yet is a cry for help. Care begins at once, unless that is only a rule's guess. */
    async seesDanger(reading, chat) {
        const { her } = this;
        const byRule = reading.signals.includes('distress');
        const question = byRule || inCare(her.state.care, her.scene()) ? undefined : glanceAhead(reading, her.scene());
        const byModel = question !== undefined && answerIn((await her.calls.ask(callOf(question, chat))).text ?? '')?.urgency === 'danger';
        // The help line must not wait for the disk. If this save fails, hearing the message begins care.
        if (byModel || reading.isSure)
            her.change(raiseAlarm).catch(() => { });
        return byRule || byModel;
    }
    async once(chat) {
        const { her } = this;
        const [whole, alone] = await her.change((state, scene) => beginGlance(state, chat, scene));
        if (!whole || !alone)
            return undefined;
        const first = await her.calls.ask(callOf(whole, chat));
        const glance = wasRefused(first) ? alone : whole;
        const answer = glance === whole ? first : await her.calls.ask(callOf(alone, chat));
        // After a restart the reading is made again.
        if (her.calls.closed)
            return undefined;
        // The cause is something older, which would be refused in every reading.
        if (glance === alone && answer.text !== undefined)
            void her.calls.trace(callOf(whole, chat));
        return her.dispatch({ type: 'read', glance, text: answer.text, refused: wasRefused(answer) });
    }
}
