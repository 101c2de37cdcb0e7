import type { Signal } from '../signals.js';
/** Markup is sought in the `whole` message, and the rest in `text`, its ends. */
export declare function readLimits(whole: string, text: string): (Signal | false)[];
