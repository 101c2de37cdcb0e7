import { habitsAt } from './habits.js';
import type { Scene } from './scene.js';
import { type SlotId } from './schedule/index.js';
import type { State } from './state.js';
export interface Status {
    /** The persona's id and name. */
    readonly persona: string;
    readonly name: string;
    readonly turn: number;
    /** Her date and clock. */
    readonly date: string;
    readonly time: string;
    readonly slot: SlotId;
    readonly dayKind: 'workday' | 'weekend' | 'holiday';
    readonly doing: string;
    /** For a status line: 在吃饭, 睡着了, or nothing when she is simply around. */
    readonly presence: string;
    /** Null for a persona with no cycle. */
    readonly phase: 'period' | 'follicular' | 'ovulation' | 'luteal' | null;
    /** From 0 to 1. */
    readonly energy: number;
    readonly patience: number;
    readonly pushed: boolean;
    readonly inCare: boolean;
    /** When she is back from an errand, in epoch milliseconds. */
    readonly busyUntil: number | null;
    /** Why she is not answering, and until when. */
    readonly quiet: {
        readonly why: string;
        readonly until: number;
    } | null;
    /** What keeps her from texting first; null when only a reason is lacking. */
    readonly notTextingFirst: string | null;
    readonly affection: {
        readonly base: number;
        readonly dynamics: number;
        readonly display: number;
        readonly stage: string;
        readonly closeness: number;
        /** These colour her tone, and are not part of `display`. */
        readonly passing: readonly {
            readonly kind: string;
            readonly amount: number;
            readonly words: string;
        }[];
    };
    /** Each axis by its key, from 0 to 100. */
    readonly emotions: Readonly<Record<string, number>>;
    /** From -1 (cross) to 1 (glad). */
    readonly mood: number;
    /** The growth stage, from 0 to 3, and the chance of each act that it has unlocked. */
    readonly habits: ReturnType<typeof habitsAt>;
    /** How many she holds. */
    readonly memories: number;
}
export declare function statusOf(state: State, scene: Scene): Status;
