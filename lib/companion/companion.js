import { agendaOf, bareCue, chatOf, debts, findOwed, isSerious, moveChat, plainLine, reach, sections, speak, statusOf, triage, } from '../engine/index.js';
import { readMessage } from '../text/read/index.js';
import { checkText, knownZone } from './arguments.js';
import { glance, seesDanger } from './glance.js';
import { Remembering } from './remembering.js';
export const DEFAULT_CHAT = 'default';
export class Companion extends Remembering {
    read(text, options = {}) {
        const message = { ...this.messageOf(text, options), at: this.parts.now() };
        const scene = this.scene();
        const { work, caring, notices, care, reading: heard } = triage(this.state, message, scene);
        const { reading } = message;
        return {
            reading,
            work,
            caring,
            notices,
            cue: bareCue({ ...this.state, care }, { signals: heard.signals, work }, scene),
        };
    }
    /** Saves the message. A host that must not wait calls this, and `glance` afterwards. */
    async accept(text, options = {}) {
        return this.dispatch(this.messageOf(text, options));
    }
    /** Looks at a message that is being left to wait. Does nothing, and calls no model, unless one needs that now. */
    glance(id) {
        return glance(this, id);
    }
    /** For a message that is held up before she can hear it. */
    seesDanger(text, chat) {
        return seesDanger(this, readMessage(text), chat);
    }
    async receive(text, options = {}) {
        const receipt = await this.accept(text, options);
        const glanced = await this.glance(receipt.id);
        return glanced ? { ...receipt, ...glanced, notices: [...glanced.notices, ...receipt.notices] } : receipt;
    }
    /** Plans the reply, at its `dueAt`. Asking again gives the same cue. */
    compose(id) {
        return this.dispatch({ type: 'due', id });
    }
    async replied(id, text) {
        checkText(text, { zh: '回复', en: 'The reply' });
        return this.dispatch({ type: 'replied', id, text });
    }
    /** What the offline voice says for a composed reply. Pass it to `replied` as a model's text would be. */
    speak(id) {
        const owed = findOwed(this.state.chats, id)?.owed;
        return owed ? speak(this.state, owed, this.scene()) : '';
    }
    /** Whether care asks something of a reply that is owed. */
    needsCare(id) {
        const owed = findOwed(this.state.chats, id)?.owed;
        return owed !== undefined && isSerious(this.state, owed, this.scene());
    }
    /** As `replied`, for words that no model wrote: they are not asked for again. */
    sendAsIs(id, text) {
        return this.dispatch({ type: 'replied', id, text, final: true });
    }
    /** A whole turn at once, with no wait, in the offline voice. */
    async chat(text, options = {}) {
        const { id } = await this.receive(text, { ...options, oneShot: true });
        await this.compose(id);
        return (await this.sendAsIs(id, this.speak(id))).bubbles;
    }
    /** The model could not be reached. The reply is owed again a little later, until it is answered or stopped. */
    failed(id, cause) {
        return this.dispatch({ type: 'failed', id, cause });
    }
    /** The provider refuses the messages that this reply answers. Gives what she says without the model. */
    refused(id) {
        return this.dispatch({ type: 'refused', id });
    }
    withhold(pieces) {
        return this.dispatch({ type: 'withheld', ...pieces });
    }
    /** The model failed on a task that the host was answering in its own turn. */
    workFailed(chat, cause) {
        return this.dispatch({ type: 'workFailed', chat, cause });
    }
    /** The cause of that failure, until the user writes again, stops it or retries. */
    failedWork(chat) {
        return chatOf(this.state.chats, chat).failedWork;
    }
    /** Clears the failure, and gives the cue with which the model is asked again. */
    async retryWork(chat) {
        await this.dispatch({ type: 'workFailed', chat });
        return bareCue(this.state, { signals: [], work: true }, this.scene());
    }
    /** The user pressed Stop. */
    stop(chat) {
        return this.dispatch({ type: 'stop', chat });
    }
    /** A host tool ran in this chat, which makes it work. */
    tool(chat, ok) {
        return this.dispatch({ type: 'tool', chat, ok });
    }
    compacted(chat) {
        return this.dispatch({ type: 'compacted', chat });
    }
    wake() {
        return this.dispatch({ type: 'wake' });
    }
    anchor(chat) {
        return this.dispatch({ type: 'anchor', chat });
    }
    redo(chat) {
        return this.dispatch({ type: 'redo', chat });
    }
    /** Lets her text first if she has a reason, which then shows in `owed`. Cheap when she has none. */
    async reachOut() {
        if (reach(this.state, this.scene()) !== this.state)
            await this.dispatch({ type: 'reach' });
    }
    /** See `moveChat`. */
    move(from, to) {
        return this.change((state) => moveChat(state, from, to));
    }
    /** The language that the user's page shows. */
    async setLanguage(language) {
        if (language !== this.state.language)
            await this.change((state) => ({ state: { ...state, language }, result: undefined }));
    }
    owed() {
        return debts(this.state, this.scene());
    }
    /** What goes out, through `sendAsIs`, if the model fails on a debt that carries a reminder. */
    plainLine(id) {
        return plainLine(this.state, id, this.scene());
    }
    /** Soonest first. */
    agenda() {
        return agendaOf(this.state, this.scene());
    }
    isWork(chat) {
        return chatOf(this.state.chats, chat).work;
    }
    sections() {
        return sections(this.state, this.scene());
    }
    status() {
        return statusOf(this.state, this.scene());
    }
    messageOf(text, { chat = DEFAULT_CHAT, zone, reading, ...hints }) {
        checkText(text, { zh: '消息', en: 'The message' });
        checkText(chat, 'chat');
        const known = zone === this.state.zone ? zone : knownZone(zone);
        return { type: 'message', text, chat, zone: known, reading: reading ?? readMessage(text), ...hints };
    }
}
