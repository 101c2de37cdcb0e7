/** Whether a message is plainly about her or the user's life. It ends a work chat, so terse work talk must never pass. */
import type { Signal } from '../signals.js';
export declare function isPersonal(text: string, signals: readonly Signal[]): boolean;
