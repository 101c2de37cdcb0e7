import * as engine from '../engine/index.js';
import { DEFAULT_CHAT } from '../engine/index.js';
import { readMessage } from '../text/read/index.js';
import { withoutSecrets } from '../text/secrets.js';
import { checkMessage, checkText, knownZone } from './arguments.js';
import { Reader } from './glance.js';
import { Remembering } from './remembering.js';
export { DEFAULT_CHAT };
export class Companion extends Remembering {
    reader = new Reader(this);
    read(text, options = {}) {
        const message = { ...this.messageOf(text, options), at: this.parts.now() };
        const scene = this.scene();
        const { work, caring, notices, care, reading: heard } = engine.triage(this.state, message, scene);
        const cue = engine.bareCue({ ...this.state, care }, { signals: heard.signals, work }, scene);
        return { reading: message.reading, work, caring, notices, cue };
    }
    /** Saves the message. A host that must not wait calls this, and `glance` afterwards. */
    async accept(text, options = {}) {
        return this.dispatch(this.messageOf(text, options));
    }
    /** Has the model read the chat's new lines, if it has any. Await it before `compose`, and show its notices. */
    glance(chat) {
        return this.reader.read(chat);
    }
    needsGlance(chat) {
        return this.reader.isNeeded(chat);
    }
    /** The chats that have lines to be read, each with when a host that can wait should call `glance`. */
    unread() {
        const { chats, care } = this.state;
        const scene = this.scene();
        return chats.flatMap((chat) => {
            const at = engine.glanceDueAt(care, chat, scene);
            return at === undefined ? [] : [{ chat: chat.id, at }];
        });
    }
    /** For a message that is held up before she can hear it. */
    seesDanger(text, chat) {
        return this.reader.seesDanger(readMessage(withoutSecrets(text)), chat);
    }
    async receive(text, options = {}) {
        const receipt = await this.accept(text, options);
        const chat = options.chat ?? DEFAULT_CHAT;
        const isRead = receipt.work
            ? engine.chatOf(this.state.chats, chat).owed?.signals.includes('aside')
            : receipt.action !== 'silent';
        const glanced = isRead ? await this.glance(chat) : undefined;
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
        const owed = engine.findOwed(this.state.chats, id)?.owed;
        return owed ? engine.speak(this.state, owed, this.scene()) : '';
    }
    /** Whether care asks something of a reply that is owed. */
    needsCare(id) {
        const owed = engine.findOwed(this.state.chats, id)?.owed;
        return owed !== undefined && engine.isSerious(this.state, owed, this.scene());
    }
    /** As `replied`, for words that no model wrote: they are not asked for again. */
    sendAsIs(id, text) {
        return this.dispatch({ type: 'replied', id, text, final: true });
    }
    /** A whole turn at once, with no wait, in the offline voice. */
    async chat(text, options = {}) {
        const { id } = await this.accept(text, { ...options, oneShot: true, byRule: true });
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
        return engine.chatOf(this.state.chats, chat).failedWork;
    }
    /** Clears the failure, and gives the cue with which the model is asked again. */
    async retryWork(chat) {
        await this.dispatch({ type: 'workFailed', chat });
        return engine.bareCue(this.state, { signals: [], work: true }, this.scene());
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
        if (engine.reach(this.state, this.scene()) !== this.state)
            await this.dispatch({ type: 'reach' });
    }
    /** See `moveChat`. */
    move(from, to) {
        return this.change((state) => engine.moveChat(state, from, to));
    }
    /** The language that the user's page shows. */
    async setLanguage(language) {
        if (language !== this.state.language)
            await this.amend((state) => ({ ...state, language }));
    }
    owed() {
        return engine.debts(this.state, this.scene());
    }
    /** What goes out, through `sendAsIs`, if the model fails on a debt that carries a reminder. */
    plainLine(id) {
        return engine.plainLine(this.state, id, this.scene());
    }
    /** Soonest first. */
    agenda() {
        return engine.agendaOf(this.state, this.scene());
    }
    /** `entry` is the item as it now stands, if it does. The receipt says what was stored, or that there was nothing to change. */
    async changeAgenda(change, by) {
        const [record] = await this.submit([change], by);
        const id = String('id' in change ? change.id : record?.after.items?.[0]?.id);
        const receipt = engine.receiptOf(this.state, record ?? { id: 0, why: 'none' }, this.scene()) ?? '';
        return { entry: this.agenda().find((item) => item.id === id), receipt };
    }
    isWork(chat) {
        return engine.chatOf(this.state.chats, chat).work;
    }
    /** `next`: a message that the chat is about to be answered for, and that she has not heard yet. */
    sections(chat, next) {
        const known = chat === undefined ? undefined : engine.chatOf(this.state.chats, chat);
        return engine.sections(this.state, this.scene(), known && next ? { ...known, worked: next.work } : known);
    }
    status() {
        return engine.statusOf(this.state, this.scene());
    }
    messageOf(typed, { chat = DEFAULT_CHAT, zone, reading, ...hints }) {
        checkMessage(typed);
        const text = withoutSecrets(typed);
        checkText(chat, 'chat');
        const known = zone === this.state.zone ? zone : knownZone(zone);
        return { type: 'message', text, chat, zone: known, reading: reading ?? readMessage(text), ...hints };
    }
}
