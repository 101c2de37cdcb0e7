import type { Scene } from '../scene.js';
import type { LivedDay } from './clock.js';
import { type Tale, type Topic } from './life.js';
export interface Fact extends Tale {
    readonly topic: Topic;
    /** From when it can be known, in epoch milliseconds. */
    readonly at: number;
}
export declare const MEALS: Partial<Record<Topic, string>>;
/** All of a day's facts in order of time, those still to come included. */
export declare function factsOf(day: LivedDay, scene: Scene): readonly Fact[];
