import type { When } from '../../text/dates.js';
import type { Scene } from '../scene.js';
import { type Memory, type Plan } from './shape.js';
/** When the thing takes place, if it is still ahead or under way. */
export declare function timeOf(when: When, scene: Scene): Omit<Plan, 'id'> | undefined;
export declare function withoutPlan(memory: Memory, id: number): Memory;
export declare function withPlan(memory: Memory, plan: Plan, scene: Scene): Memory;
/** Until when the user has said that they are busy, if they are now. */
export declare function occupiedUntil(memory: Memory, { at }: Scene): number | undefined;
/** The latest thing that is over and has not been asked about. */
export declare function followUp(memory: Memory, scene: Scene): {
    id: string;
    words: string;
} | undefined;
export declare const markAsked: (memory: Memory, id: string) => Memory;
