/**
 * What this process is doing for one open chat: one phase, changed only by the transitions below. Anything that must
 * outlive a restart is in her state instead.
 *
 *     idle --park--> parked --sendCue--> cued --cueEntered--> answering --finish--> idle
 *
 * Work and `delivery: plain` go straight to `answering` (`answer`). What falls due between turns goes from `idle` to
 * `cued`. A reply that is cut goes back to `parked`. A new message or the turn's end leads to `idle` from anywhere.
 */
import { queue } from '../../base/queue.js';
import { isOurs } from '../versions.js';
const IDLE = { name: 'idle' };
const NO_TURN = { toolsRan: false, awaited: false };
export class LiveChat {
    agent;
    /** Changes to her state on this chat's account. */
    changes = queue();
    unsaved;
    /** With `delivery: plain`, the cue that the runtime section carries. */
    plainCue = '';
    /** Her sections, to go with the next cue in a chat whose preset has dropped them from the prompt. */
    introduction;
    /** Since when the model has sent nothing, while work waits for it. */
    silentSince;
    /** The ids of the messages that awaited an answer when the provider last refused to give one. */
    refusedBefore = [];
    /** When the user's last message came. */
    heardAt = 0;
    /** The user has been told that the offline voice answers here. */
    labelled = false;
    current = IDLE;
    running = NO_TURN;
    /** The user's messages that have left the inbox and are not in the log yet. */
    unlogged = [];
    constructor(agent) {
        this.agent = agent;
    }
    get id() {
        return this.agent.session.id;
    }
    get phase() {
        return this.current;
    }
    get turn() {
        return this.running;
    }
    get reply() {
        return 'reply' in this.current ? this.current.reply : undefined;
    }
    park(parking = {}) {
        this.become({ name: 'parked', ...parking });
    }
    /** The phase changes first, as the host may take the cue at once. A host that refuses it leaves the chat idle. */
    sendCue(reply, cue, send) {
        this.become({ name: 'cued', reply: { ...reply, cut: new AbortController() }, cueId: cue.id });
        try {
            this.agent[send](cue);
        }
        catch (error) {
            this.finish();
            throw error;
        }
    }
    cueEntered() {
        if (this.current.name === 'cued')
            this.current = { name: 'answering', reply: this.current.reply };
    }
    answer(reply) {
        this.become({ name: 'answering', reply: { ...reply, cut: new AbortController() } });
    }
    /** Whether the reply is still owed is for her state to say. */
    finish() {
        this.become(IDLE);
    }
    /** Gives the reply to a caller that will release it once its outcome is saved. */
    handOver() {
        const { reply } = this;
        this.current = IDLE;
        return reply;
    }
    /** Nothing of a reply that she is writing will be shown. Work is never cut. */
    cutReply() {
        this.reply?.cut.abort();
    }
    stepBegan(signal) {
        this.running = { ...this.running, signal };
    }
    messageCame(awaited) {
        this.heardAt = Date.now();
        if (awaited)
            this.running = { ...this.running, awaited };
    }
    toolRan() {
        this.running = { ...this.running, toolsRan: true };
    }
    /** Gives the messages that the turn took and never logged. */
    turnEnded() {
        this.running = NO_TURN;
        return this.unlogged.splice(0).map(({ message }) => message);
    }
    claim(message) {
        this.unlogged.push({ message, heard: false });
    }
    get unheard() {
        return this.unlogged.flatMap(({ message, heard }) => (heard ? [] : message));
    }
    /** Each claimed message is given once. */
    takeUnheard() {
        const unheard = this.unlogged.filter(({ heard }) => !heard);
        for (const claim of unheard)
            claim.heard = true;
        return unheard.map(({ message }) => message);
    }
    /** The others are in the log, or have been turned away. */
    keepClaims(isPending) {
        this.unlogged = this.unlogged.filter(({ message }) => isPending(message));
    }
    /** A cue is stale once the user has written again, or when it has lain in the inbox since a Stop or a crash. */
    isStale(message) {
        return isOurs(message) && !(this.current.name === 'cued' && this.current.cueId === message.id);
    }
    /** A turn that is left with no message ends the host's run, which strands whatever is queued behind it. */
    dropStaleCues() {
        const { inbox } = this.agent;
        for (const { id } of inbox.nextTurn.filter((message) => this.isStale(message)))
            inbox.remove(id);
    }
    become(phase) {
        this.handOver()?.release?.();
        this.current = phase;
    }
}
