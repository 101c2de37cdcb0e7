/** Leaving and coming back: errands, her own promises to return, and bedtime. */
import type { Dice } from '../base/random.js';
import { type Infer } from '../base/shape.js';
import { type Conversation } from './conversation.js';
import { type Scene } from './scene.js';
import { type Slot } from './schedule/index.js';
/** How she comes back when she left on her own word and on no errand. */
export declare const OWN_RETURN = "\u4F60\u8BF4\u8FC7\u8FD9\u4F1A\u513F\u56DE\u6765\uFF0C\u73B0\u5728\u56DE\u6765\u4E86";
export declare const errandsShape: import("../base/shape.js").Shape<readonly ({
    readonly back: string;
    readonly minutes: readonly [number, number];
    readonly presence: string;
    readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
    readonly why: string;
} & {
    readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
})[]>;
/** An absence that is planned, but not yet announced. With no `back` she is going to bed. */
export declare const leavingShape: import("../base/shape.js").Shape<{
    readonly lasts: number;
    readonly presence: string;
    readonly why: string;
} & {
    readonly back?: string | undefined;
}> & {
    fields: {
        why: import("../base/shape.js").Shape<string>;
        lasts: import("../base/shape.js").Shape<number>;
        presence: import("../base/shape.js").Shape<string>;
        back: import("../base/shape.js").Shape<string | undefined>;
    };
};
export declare const awayShape: import("../base/shape.js").Shape<{
    readonly back: string;
    readonly presence: string;
    readonly since: number;
    readonly until: number;
} & {}> & {
    fields: {
        since: import("../base/shape.js").Shape<number>;
        until: import("../base/shape.js").Shape<number>;
        presence: import("../base/shape.js").Shape<string>;
        back: import("../base/shape.js").Shape<string>;
    };
};
export type Leaving = Infer<typeof leavingShape>;
export type Away = Infer<typeof awayShape>;
/** The absence, while it lasts. One that starts in the future is from before the clock jumped back. */
export declare const absence: (away: Away | undefined, scene: Scene) => Away | undefined;
export declare const mayWait: ({ settings }: Scene) => boolean;
/**
 * The slot that she is living. It differs from the routine's at night: while a lively chat keeps her up, or after she
 * was woken on purpose, she is still in the evening's last slot.
 */
export declare function livedSlot(state: {
    conversation: Conversation;
    awakeUntil: number;
}, scene: Scene): Slot;
export declare function planLeave(state: {
    conversation: Conversation;
    awakeUntil: number;
}, slot: Slot, scene: Scene, dice: Dice): Leaving | undefined;
/**
 * What a reply commits her to. A time that she names herself, in her words or her note, outranks the planned one,
 * because that is the one the user has read.
 */
export declare function commitment(planned: Leaving | undefined, said: {
    text: string;
    backInMinutes?: number;
}, scene: Scene): {
    away?: Away;
    promised?: {
        at: number;
        back: string;
    };
};
