/** What this process is doing for one open chat. Anything that must outlive a restart is in her state instead. */
import type { Companion } from '../companion.js';
import type { Agent, HostMessage } from './host.js';
/** `waiting`: she owes the chat an answer. `typing`: the model is writing it. */
export type Presence = 'idle' | 'waiting' | 'typing';
/** An answer that has been composed, from the sending of its cue until it is shown or given up. */
export interface Reply {
    /** Empty when a fault of ours left nothing to say. */
    readonly cue: string;
    /** Work is not: it streams as the model writes it. */
    readonly guarded: boolean;
    /** Where it is owed. Missing once it is settled, as work is at once, or when her state could not be saved. */
    readonly owed?: {
        readonly companion: Companion;
        readonly id: string;
    };
    /** Lets other processes deliver to this chat again. */
    readonly release?: () => void;
}
export interface Sending extends Reply {
    /** The cue's message, while it is still in the host's inbox. */
    awaits?: string;
    /** Aborted when the reply must no longer be shown. */
    readonly cut: AbortController;
}
export declare class LiveChat {
    readonly agent: Agent;
    /** The user's messages that have left the inbox and are not in the log yet. */
    claimed: HostMessage[];
    /** How many of those she has heard, with `delivery: plain`. */
    heard: number;
    /** Resolves to the reply if it is to be given at once. Otherwise the reply, if any, is among her debts. */
    hearing?: Promise<Reply | undefined>;
    heardAt: number;
    /** Steps only log their messages, and call no model. */
    parked: boolean;
    /** A host tool has run in this turn. */
    working: boolean;
    reply?: Sending;
    /** The debt last sent. It is not sent again until its outcome is saved, so a full disk cannot make her repeat. */
    sent?: string;
    /** With `delivery: plain`, the cue that the runtime section carries. */
    plainCue: string;
    /** Her sections, to go with the next cue in a chat whose preset has dropped them from the prompt. */
    introduction?: string;
    /** The offline voice has been labelled. */
    labelled: boolean;
    /** The end of the line of changes to her state. */
    last: Promise<unknown>;
    constructor(agent: Agent);
    get id(): string;
    /** A cue is stale once the user has written again, or when it has lain in the inbox since a Stop or a crash. */
    isStale(message: HostMessage): boolean;
    /** A turn that is left with no message ends the host's run, which strands whatever is queued behind it. */
    dropStaleCues(): void;
    takeClaimed(): HostMessage[];
    begin(reply: Reply, awaits?: string): void;
    end(): void;
    /** Ends the reply with her state telling the truth about it: settled, or still owed and free to be sent again. */
    settle(): void;
}
