import type { Dice } from '../base/random.js';
import { type Infer } from '../base/shape.js';
import type { Scene } from './scene.js';
export declare const shareShape: import("../base/shape.js").Shape<{
    readonly cue: string;
    readonly ends: boolean;
    readonly keys: readonly number[];
    readonly says: string;
} & {
    readonly opens?: ({
        readonly ending: string;
        readonly opening: string;
    } & {}) | undefined;
}> & {
    fields: {
        /** Words for the model; none for an answer, whose facts the cue gives anyway. */
        cue: import("../base/shape.js").Shape<string>;
        /** The same in her own words, for the offline voice. */
        says: import("../base/shape.js").Shape<string>;
        /** What counts as told once it is said. */
        keys: import("../base/shape.js").Shape<readonly number[]>;
        /** The story that it leaves halfway. */
        opens: import("../base/shape.js").Shape<({
            readonly ending: string;
            readonly opening: string;
        } & {}) | undefined>;
        /** Whether it ends the one that was left halfway. */
        ends: import("../base/shape.js").Shape<boolean>;
    };
};
export declare const toldShape: import("../base/shape.js").Shape<{
    readonly credit: number;
    readonly heard: readonly ({
        readonly day: number;
        readonly keys: readonly number[];
    } & {})[];
} & {
    readonly open?: ({
        readonly at: number;
        readonly ending: string;
        readonly opening: string;
    } & {}) | undefined;
}> & {
    fields: {
        /** Shares that she owes: each time the user shares adds `baseShareChance`, and each of hers takes 1. */
        credit: import("../base/shape.js").Shape<number>;
        /** What she has told, by day since 1970, oldest first. */
        heard: import("../base/shape.js").Shape<readonly ({
            readonly day: number;
            readonly keys: readonly number[];
        } & {})[]>;
        open: import("../base/shape.js").Shape<({
            readonly at: number;
            readonly ending: string;
            readonly opening: string;
        } & {}) | undefined>;
    };
};
export type Share = Infer<typeof shareShape>;
export type Told = Infer<typeof toldShape>;
export interface Opening {
    /** The user has told her something of their day. */
    readonly sharing: boolean;
    /** The user has asked about hers. */
    readonly asked: boolean;
    /** The folded message. */
    readonly text?: string;
}
export declare function planShare(told: Told, opening: Opening, scene: Scene, dice: Dice): Share | undefined;
/** Takes effect only once the reply is sent, so a story in a reply that was never shown is still untold. */
export declare function afterReply(told: Told, { sharing, share }: {
    sharing: boolean;
    share?: Share;
}, scene: Scene): Told;
/** A reason to text first: the ending that she owes, or the next turn of a story that the user is following. */
export declare function unfinished(told: Told, scene: Scene): Share | undefined;
