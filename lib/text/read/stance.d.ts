import type { Signal } from '../signals.js';
export declare function readStance(text: string): (Signal | false)[];
