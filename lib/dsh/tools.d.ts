import type { Companion } from '../companion.js';
import { type EmotionDefs } from '../engine/emotion/index.js';
import type { Runtime } from './runtime.js';
/** Starts from the file as it is now, and never writes over a hand edit that cannot be read. */
export declare function redefine(her: Companion, edit: (defs: EmotionDefs) => EmotionDefs): Promise<EmotionDefs>;
/** The names among ours that another plugin has registered. That plugin keeps them. */
export declare function takenTools({ ctx }: Runtime): string[];
export declare function registerTools(runtime: Runtime): void;
