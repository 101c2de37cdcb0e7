import { type HostMessage } from './host.js';
import type { LiveChat, Reply } from './live-chat.js';
import type { Runtime } from './runtime.js';
export interface Hearing {
    /** Known before anything is saved. */
    readonly work: boolean;
    /** Tool work is under way and care asks nothing, so the step can go on without `reply`. */
    readonly needsNoCue: boolean;
    /** Never rejects. See `LiveChat.hearing`. */
    readonly reply: Promise<Reply | undefined>;
}
export declare function hear(runtime: Runtime, chat: LiveChat, messages: readonly HostMessage[]): Hearing;
/** After a fault of ours the message still goes to the model, with nothing owed for it. */
export declare function unaided(runtime: Runtime, error: unknown, work: boolean, cue?: string): Reply;
