import type { Scene } from '../scene.js';
import { type Entry, type Memory } from './shape.js';
/** Best first. Nothing for a query that shares no word with any entry. */
export declare function recall(memory: Memory, query: string, k: number, scene: Scene): Entry[];
/** At most two entries that the message really brings up. */
export declare function toCue(memory: Memory, folded: string, scene: Scene): {
    id: string;
    words: string;
}[];
export declare function markCued(memory: Memory, ids: readonly string[], scene: Scene): Memory;
