import { type Entry, type Memory } from '../../engine/memory/index.js';
import { type Command } from './command.js';
/** What the user takes the trouble to add outlasts what was overheard. */
export declare const ADDED_SALIENCE = 4;
/** Pinned entries first, then the newest. */
export declare const newestFirst: (memory: Memory) => Entry[];
export declare const memory: Command;
