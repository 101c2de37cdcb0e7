import { isOurs } from './versions.js';
export class LiveChat {
    agent;
    /** The user's messages that have left the inbox and are not in the log yet. */
    claimed = [];
    /** How many of those she has heard, with `delivery: plain`. */
    heard = 0;
    /** Resolves to the reply if it is to be given at once. Otherwise the reply, if any, is among her debts. */
    hearing;
    heardAt = 0;
    /** Steps only log their messages, and call no model. */
    parked = false;
    /** A host tool has run in this turn. */
    working = false;
    reply;
    /** The debt last sent. It is not sent again until its outcome is saved, so a full disk cannot make her repeat. */
    sent;
    /** With `delivery: plain`, the cue that the runtime section carries. */
    plainCue = '';
    /** Her sections, to go with the next cue in a chat whose preset has dropped them from the prompt. */
    introduction;
    /** The offline voice has been labelled. */
    labelled = false;
    /** The end of the line of changes to her state. */
    last = Promise.resolve();
    constructor(agent) {
        this.agent = agent;
    }
    get id() {
        return this.agent.session.id;
    }
    /** A cue is stale once the user has written again, or when it has lain in the inbox since a Stop or a crash. */
    isStale(message) {
        return isOurs(message) && message.id !== this.reply?.awaits;
    }
    /** A turn that is left with no message ends the host's run, which strands whatever is queued behind it. */
    dropStaleCues() {
        const { inbox } = this.agent;
        for (const { id } of inbox.nextTurn.filter((message) => this.isStale(message)))
            inbox.remove(id);
    }
    takeClaimed() {
        this.heard = 0;
        return this.claimed.splice(0);
    }
    begin(reply, awaits) {
        this.end();
        this.reply = { ...reply, awaits, cut: new AbortController() };
        this.sent = reply.owed?.id ?? this.sent;
    }
    end() {
        this.reply?.release?.();
        this.reply = undefined;
    }
    /** Ends the reply with her state telling the truth about it: settled, or still owed and free to be sent again. */
    settle() {
        if (this.reply?.owed?.id === this.sent)
            this.sent = undefined;
        this.end();
    }
}
