import { type Owed } from '../engine/chats.js';
import type { Receipt } from '../engine/events.js';
import { type Debt } from '../engine/owing.js';
import type { Scene, World } from '../engine/scene.js';
import { type State } from '../engine/state.js';
export interface Utterance {
    readonly text: string;
    /** The body of the note that a model would add to its answer. */
    readonly note?: string;
    /** What a model would write, in place of the offline voice. */
    readonly written?: string;
}
export interface Reply {
    /** With its draft: the cue and the plan. */
    readonly owed: Owed;
    readonly bubbles: readonly string[];
    readonly scene: Scene;
    readonly written?: string;
}
export declare class Life {
    private readonly world;
    at: number;
    private readonly onReply;
    state: State;
    private unanswered;
    /** The seed is the one in `world.settings`. */
    constructor(world: World, at: number, onReply: (reply: Reply) => void);
    scene(): Scene;
    /** The next thing that she owes. */
    owed(): Debt | undefined;
    say(utterance: Utterance): Receipt;
    /** Lets time pass, in which she sends whatever falls due. A time already past changes nothing. */
    until(end: number): void;
    /** Waits for the answer to the last message, unless that would take longer than `most`. */
    awaitReply(most: number): void;
    private deliver;
}
