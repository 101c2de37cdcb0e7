import type { Scene } from '../engine/scene.js';
import type { State } from '../engine/state.js';
import type { Reply } from './life.js';
export interface Spread {
    readonly min: number;
    readonly mean: number;
    readonly max: number;
}
export interface Summary {
    readonly turns: number;
    /** Her messages: answers, returns from an errand, and texts of her own. */
    readonly replies: number;
    readonly returns: number;
    readonly firstTexts: number;
    /** Replies in which she left, told something of her own, or brought up a memory. */
    readonly leaves: number;
    readonly shares: number;
    readonly recalls: number;
    /** The share of her messages in each tone and band of length, and each act's share of the acts. Largest first. */
    readonly tones: Readonly<Record<string, number>>;
    readonly lengths: Readonly<Record<string, number>>;
    readonly acts: Readonly<Record<string, number>>;
    /** These are sampled after each of the user's messages. */
    readonly patience: Spread;
    readonly energy: Spread;
    /** `shown`: the share of samples high enough to reach a cue. `atLimit`: those at the floor or the ceiling. */
    readonly emotions: Readonly<Record<string, Spread & {
        readonly shown: number;
        readonly atLimit: number;
    }>>;
    readonly affection: {
        readonly base: Spread;
        readonly dynamics: Spread;
        /** Base plus dynamics: at the start, then at the end of each day. */
        readonly daily: readonly number[];
        /** The stage at the start (day 0), then each day that ended in another. */
        readonly stages: readonly {
            readonly day: number;
            readonly stage: string;
        }[];
    };
    readonly memories: number;
    readonly milestones: number;
    readonly stateBytes: number;
}
export declare class Tally {
    private readonly counts;
    private readonly named;
    private readonly samples;
    private readonly axes;
    private readonly daily;
    private readonly stages;
    reply({ owed }: Reply): void;
    message(state: State, scene: Scene): void;
    midnight(state: State, scene: Scene): void;
    summary(state: State): Summary;
}
