import type { Reading } from '../signals.js';
export declare function readMessage(message: string): Reading;
