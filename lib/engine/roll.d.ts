/** The shape of one reply: how long, how complete, in what tone. */
import type { Dice } from '../base/random.js';
import { type Infer } from '../base/shape.js';
import type { Signal } from '../text/signals.js';
import { type Scene, type Tone } from './scene.js';
import type { Slot } from './schedule/index.js';
/** No reply is planned longer, and the guard asks again for one that is. */
export declare const LONGEST_REPLY = 120;
export declare const rollShape: import("../base/shape.js").Shape<{
    readonly band: "brief" | "long" | "medium" | "short" | "tiny";
    readonly complete: boolean;
    readonly slip: boolean;
    readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
} & {
    readonly length?: number | undefined;
}> & {
    fields: {
        band: import("../base/shape.js").Shape<"brief" | "long" | "medium" | "short" | "tiny">;
        tone: import("../base/shape.js").Shape<"cold" | "flat" | "playful" | "prickly" | "tired" | "warm">;
        /** Missing when care has lifted the limit. */
        length: import("../base/shape.js").Shape<number | undefined>;
        /** Whether she takes up everything that was said, or only what caught her eye. */
        complete: import("../base/shape.js").Shape<boolean>;
        slip: import("../base/shape.js").Shape<boolean>;
    };
};
export declare const rollsShape: import("../base/shape.js").Shape<readonly ({
    readonly band: "brief" | "long" | "medium" | "short" | "tiny";
    readonly complete: boolean;
    readonly slip: boolean;
    readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
} & {
    readonly length?: number | undefined;
})[]>;
export type Roll = Infer<typeof rollShape>;
export interface Occasion {
    readonly signals: readonly Signal[];
    /** The length of what she is answering; 0 when she writes first. */
    readonly heard: number;
    readonly slot: Slot;
    readonly patience: number;
    readonly energy: number;
    readonly pushed: boolean;
    readonly woken: boolean;
    readonly inCare: boolean;
    /** Care asks something of this reply. */
    readonly serious: boolean;
    /** The user was low a moment ago. */
    readonly tender: boolean;
    /** The cue tells of a hurt, or of being asked the same thing over and over. */
    readonly irked: boolean;
    /** The reply must find room for a story, a memory or leaving. */
    readonly carries: boolean;
    /** Multipliers from her body and her affection. */
    readonly leanings: readonly Partial<Record<Tone, number>>[];
    readonly turn: number;
}
/** `recent` holds her last two replies' rolls: a third of the same length and tone is never rolled. */
export declare function roll(recent: readonly Roll[], occasion: Occasion, scene: Scene, dice: Dice): Roll;
