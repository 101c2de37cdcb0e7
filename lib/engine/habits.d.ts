import type { Dice } from '../base/random.js';
import { type Infer } from '../base/shape.js';
import type { Reading } from '../text/signals.js';
import type { Scene } from './scene.js';
export { type Act, actsShape, GAME_ACTS } from './acts.js';
/** Feedback moves an act's bias this part of the way to 1 or -1. */
declare const FEEDBACK: {
    praise: number;
    hug: number;
    poke: number;
    scold: number;
};
export declare const habitsShape: import("../base/shape.js").Shape<{
    readonly biases: readonly ({
        readonly at: number;
        readonly bias: number;
        readonly id: string;
        readonly scolded: boolean;
    } & {})[];
    readonly interactions: number;
} & {
    readonly last?: ({
        readonly answered: boolean;
        readonly at: number;
        readonly id: string;
    } & {}) | undefined;
}> & {
    fields: {
        interactions: import("../base/shape.js").Shape<number>;
        biases: import("../base/shape.js").Shape<readonly ({
            readonly at: number;
            readonly bias: number;
            readonly id: string;
            readonly scolded: boolean;
        } & {})[]>;
        /** `answered`: the user has spoken since. */
        last: import("../base/shape.js").Shape<({
            readonly answered: boolean;
            readonly at: number;
            readonly id: string;
        } & {}) | undefined>;
    };
};
export type Habits = Infer<typeof habitsShape>;
export type Feedback = keyof typeof FEEDBACK;
export declare const feedbackShape: import("../base/shape.js").Shape<"hug" | "poke" | "praise" | "scold">;
export interface Licence {
    readonly mayTease: boolean;
    /** An act of temper would not be out of place. */
    readonly mayCross: boolean;
    readonly romance: boolean;
    readonly closeness: number;
}
export interface Chosen {
    readonly id: string;
    readonly cue: string;
    readonly teases: boolean;
}
/** `weights` are the chances of the unlocked acts. */
export declare function habitsAt(habits: Habits, scene: Scene): {
    stage: number;
    interactions: number;
    weights: Record<string, number>;
};
/** Now and then, an act for a reply that has room for one. */
export declare function pickAct(habits: Habits, licence: Licence, scene: Scene, dice: Dice): Chosen | undefined;
/** An act for a game, at the chances that `habitsAt` gives. Pass it to `didAct`. */
export declare function chooseAct(habits: Habits, scene: Scene, dice: Dice): Chosen;
export declare const didAct: (habits: Habits, id: string, scene: Scene) => Habits;
/** With no `action` it is about the last act; before any, it only counts as an interaction. */
export declare function giveFeedback(habits: Habits, kind: Feedback, action: string | undefined, scene: Scene): Habits;
/** On to the next stage, if there is one. */
export declare function grow(habits: Habits): Habits;
/** A message may name an act (别老反问), or simply react to the one that she has just done. */
export declare function hearHabits(habits: Habits, reading: Reading, scene: Scene): Habits;
