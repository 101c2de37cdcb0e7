import type { Runtime } from '../runtime.js';
export interface Unread {
    readonly chat: string;
    /** In bubbles. */
    readonly count: number;
    /** The start of the last one. */
    readonly text: string;
    readonly at: number;
}
/** Oldest first. */
export declare const unreadOf: (runtime: Runtime) => readonly Unread[];
export declare function markRead(runtime: Runtime, chat: string): void;
export declare function countUnread(runtime: Runtime): void;
