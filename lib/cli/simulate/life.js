/** The engine on a made-up clock: it does what a live host would, with the offline voice in place of a model. */
import { HOUR } from '../../base/time.js';
import { Archive, agendaOf, beginGlance, createState, debts, findOwed, reasonToReach, sceneOf, speak, step, } from '../../engine/index.js';
import { readMessage } from '../../text/read/index.js';
const TAIL = { most: 64, kept: 8 };
const CHAT = 'simulation';
/** How often she gets the chance to text first. */
const LOOKS_EVERY = HOUR;
export class Life {
    at;
    onReply;
    state;
    written;
    archive = new Archive();
    world;
    /** The seed is the one in `world.settings`. */
    constructor(world, at, onReply) {
        this.at = at;
        this.onReply = onReply;
        this.world = { ...world, archive: this.archive };
        this.state = createState(at, world, 0);
    }
    scene() {
        return sceneOf(this.state, this.at, this.world);
    }
    /** The next thing that she owes. */
    owed() {
        return debts(this.state, this.scene())[0];
    }
    say(utterance) {
        const { text, reading } = utterance;
        const { state, effects } = step(this.state, { type: 'message', at: this.at, chat: CHAT, text, reading: readMessage(text) }, { ...this.world, hasModel: reading !== undefined });
        this.state = state;
        this.written = utterance.written;
        const notices = [...effects.notices, ...((reading && this.read(reading)?.notices) ?? [])];
        // A host answers work in its own turn, so it is never listed as owed.
        if (effects.work)
            this.deliver(effects.id);
        return { ...effects, notices };
    }
    /** Lets time pass, in which she sends whatever falls due. A time already past changes nothing. */
    until(end) {
        for (;;) {
            const debt = this.owed();
            const item = agendaOf(this.state, this.scene()).find(({ at }) => at > this.at);
            const next = Math.min(debt?.dueAt ?? this.at + LOOKS_EVERY, item?.at ?? Infinity);
            this.at = Math.max(this.at, Math.min(next, end));
            if (next > end)
                return;
            if (debt && debt.dueAt <= this.at)
                this.deliver(debt.id);
            else if (!debt && reasonToReach(this.state, this.scene()))
                this.state = step(this.state, { type: 'reach', at: this.at }, this.world).state;
        }
    }
    /** Waits for the answer to the last message, unless that would take longer than `most`. */
    awaitReply(most) {
        const debt = this.owed();
        if (debt?.kind === 'reply' && debt.dueAt <= this.at + most)
            this.until(Math.max(this.at, debt.dueAt));
    }
    read(reading) {
        const world = { ...this.world, hasModel: true };
        const { state: begun, result: [glance], } = beginGlance(this.state, CHAT, sceneOf(this.state, this.at, world));
        if (!glance)
            return undefined;
        const text = JSON.stringify({ now: 'wait', ...reading });
        const { state, effects } = step(begun, { type: 'read', at: this.at, glance, text }, world);
        this.state = state;
        return effects;
    }
    /** Moves the journal's older lines out of the state, as a store would. */
    seal() {
        const { memory } = this.state;
        const { tail } = memory.journal;
        if (tail.length <= TAIL.most)
            return;
        this.archive.extend(tail.slice(0, -TAIL.kept));
        const journal = { ...memory.journal, sealed: this.archive.lastId, tail: tail.slice(-TAIL.kept) };
        this.state = { ...this.state, memory: { ...memory, journal } };
    }
    deliver(id) {
        const { at, world } = this;
        this.state = step(this.state, { type: 'due', at, id }, world).state;
        const owed = findOwed(this.state.chats, id)?.owed;
        if (!owed)
            return;
        const scene = this.scene();
        const written = owed.kind === 'reply' ? this.written : undefined;
        const text = written ?? speak(this.state, owed, scene);
        const { state, effects } = step(this.state, { type: 'replied', at, id, text, final: true }, world);
        this.state = state;
        this.seal();
        this.onReply({ owed, bubbles: effects.bubbles, scene, written });
    }
}
