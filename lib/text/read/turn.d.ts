/** What a message does in the conversation: opens it, asks, tells, waits or ends it. */
import type { Signal } from '../signals.js';
/** `bare` is the text's letters and digits alone. */
export declare function readTurn(text: string, bare: string): (Signal | false)[];
