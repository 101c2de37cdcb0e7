/** The one writer. Every host changes her through this: lock, load, step, save. */
import { InputError } from './base/shape.js';
import { zoneShape } from './base/time.js';
import { careWords } from './engine/care.js';
import { chatOf, findOwed } from './engine/chats.js';
import { step } from './engine/engine.js';
import { recall, remember } from './engine/memory/index.js';
import { reasonToReach } from './engine/outreach.js';
import { debts, sections } from './engine/owing.js';
import { sceneOf } from './engine/state.js';
import { statusOf } from './engine/status.js';
import { speak } from './engine/voice/index.js';
export const DEFAULT_CHAT = 'default';
function checkText(value, what) {
    if (typeof value !== 'string')
        throw new InputError(`${what}应为文字`);
}
/** A zone that the host passes on from a browser is a hint: a bad one must not cost the user their message. */
function knownZone(zone) {
    try {
        return zone && zoneShape.parse(zone);
    }
    catch {
        return undefined;
    }
}
export class Companion {
    parts;
    constructor(parts) {
        this.parts = parts;
    }
    get state() {
        return this.parts.store.value;
    }
    get persona() {
        return this.parts.source.persona;
    }
    get source() {
        return this.parts.source;
    }
    scene() {
        return sceneOf(this.state, this.parts.now(), this.world());
    }
    /** Runs a pure change on the newest state, and resolves once it is saved. */
    change(edit) {
        return this.parts.store.update((current) => {
            const { state, result } = edit(current, sceneOf(current, this.parts.now(), this.world()));
            return { value: state, result };
        });
    }
    async receive(text, { chat = DEFAULT_CHAT, zone, ...hints } = {}) {
        checkText(text, '消息');
        checkText(chat, 'chat ');
        const given = zone === this.state.zone ? zone : knownZone(zone);
        return this.dispatch({
            ...hints,
            type: 'message',
            text,
            chat,
            zone: given,
        });
    }
    /** Plans the reply, at its `dueAt`. Asking again gives the same cue. */
    compose(id) {
        return this.dispatch({ type: 'due', id });
    }
    async replied(id, text) {
        checkText(text, '回复');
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
        return owed !== undefined && careWords(this.state.care, owed, this.scene()).length > 0;
    }
    /** As `replied`, for words that no model wrote: they are not asked for again. */
    said(id, text) {
        return this.dispatch({ type: 'replied', id, text, final: true });
    }
    /** A whole turn at once, with no wait, in the offline voice. */
    async chat(text, options = {}) {
        const { id } = await this.receive(text, { ...options, oneShot: true });
        await this.compose(id);
        return (await this.said(id, this.speak(id))).bubbles;
    }
    /** The model could not be reached. The reply is owed again a little later, twice at most. */
    failed(id) {
        return this.dispatch({ type: 'failed', id });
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
        if (reasonToReach(this.state, this.scene()))
            await this.dispatch({ type: 'reach' });
    }
    owed() {
        return debts(this.state, this.scene());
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
    observe(text, options = {}) {
        return this.change((state, scene) => {
            const { memory, entry } = remember(state.memory, { ...options, text }, scene);
            return { state: { ...state, memory }, result: entry };
        });
    }
    /** Best first. */
    recall(query, { k = 5 } = {}) {
        checkText(query, '要找的内容');
        if (!Number.isInteger(k) || k < 0)
            throw new InputError('k 应为不小于 0 的整数');
        return [...recall(this.state.memory, query, k, this.scene())];
    }
    /** Takes in what other processes have saved. */
    refresh() {
        return this.parts.store.refresh();
    }
    erase() {
        return this.parts.store.erase();
    }
    close() {
        this.parts.source.close();
        return this.parts.store.close();
    }
    world() {
        return { persona: this.persona, settings: this.parts.settings() };
    }
    dispatch(event) {
        return this.parts.store.update((current) => {
            const { state, effects } = step(current, { ...event, at: this.parts.now() }, this.world());
            return { value: state, result: effects };
        });
    }
}
