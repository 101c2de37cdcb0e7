/** What a host can do with her memory: tell, ask, correct, forget, and let her think a conversation over. */
import * as engine from '../engine/index.js';
import { checkText, refusal } from './arguments.js';
import { Reflector } from './reflection.js';
import { Writer } from './writer.js';
/** Her latest reply is looked for among this many lines. */
const LAST_LINES = 100;
function checkSearch(query, k) {
    checkText(query, { zh: '要找的内容', en: 'The query' });
    if (!Number.isInteger(k) || k < 0)
        throw refusal('k', 'count');
}
export class Remembering extends Writer {
    reflector = new Reflector(this);
    observe(text, options = {}) {
        return this.save((state, scene) => {
            const { memory, entry } = engine.remember(state.memory, { ...options, text }, scene);
            return { state: { ...state, memory }, result: entry };
        });
    }
    /** Among the entries, best first. */
    recall(query, { k = 5 } = {}) {
        checkSearch(query, k);
        return [...engine.recall(this.state.memory, query, k, this.scene())];
    }
    /** In the journal, best first. */
    search(query, { k = 10 } = {}) {
        checkSearch(query, k);
        return engine.searchJournal(this.state, query, k, this.scene());
    }
    sourcesOf(id) {
        return engine.sourcesOf(this.state, id, this.scene());
    }
    /** Her latest reply, in any chat. */
    lastSaid() {
        const lines = engine.linesOf(this.state.memory.journal, this.scene().archive, { most: LAST_LINES });
        return lines.findLast(({ who }) => who === 'her');
    }
    summaries(k) {
        return engine.summaries(this.state, k, this.scene());
    }
    /** What stands in for the turns that a host cuts from a chat. */
    summary(chat) {
        return engine.windowSummary(this.state, chat, this.scene());
    }
    /** With the whole journal inside it, for an export. */
    wholeState() {
        return engine.wholeState(this.state, this.scene());
    }
    revise(id, revision) {
        return this.save((state, scene) => engine.reviseEntry(state, id, revision, scene));
    }
    forget(id) {
        return this.save((state, scene) => engine.forgetEntry(state, id, scene));
    }
    forgetLine(id) {
        return this.save((state, scene) => engine.forgetLine(state, id, scene));
    }
    /** Thinks over all that is pending. */
    reflect() {
        return this.reflector.now();
    }
    /** Before a chat is cut. Never rejects. */
    reflectSoon() {
        return this.reflector.soon();
    }
    /** For a timer. Never rejects. */
    reflectIfDue() {
        return this.reflector.ifDue();
    }
    reflectionDueAt() {
        return this.reflector.dueAt();
    }
    /** For a caller whose own model reflects: this question, and then `applyReflection` with its answer. */
    async reflectionRequest() {
        await this.refresh();
        return engine.reflectionRequest(this.state, this.scene());
    }
    async applyReflection(token, text) {
        await this.refresh();
        return this.save((state, scene) => engine.applyReflection(state, token, text, scene));
    }
}
