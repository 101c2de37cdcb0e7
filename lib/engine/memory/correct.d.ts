import type { Scene } from '../scene.js';
import { type Memory } from './shape.js';
export interface Corrected {
    readonly memory: Memory;
    readonly id: number;
}
export declare function correct(memory: Memory, text: string, scene: Scene): Corrected | undefined;
/** Once the user has brought up how a thing went, she does not ask, and they are no longer busy with it. */
export declare function hearOutcome(memory: Memory, folded: string, scene: Scene): Memory;
