import { type Infer } from '../base/shape.js';
import type { Reading } from '../text/signals.js';
import type { Scene } from './scene.js';
export declare const attentionShape: import("../base/shape.js").Shape<{
    readonly asked: readonly ({
        readonly at: number;
        readonly gist: string;
        readonly times: number;
    } & {})[];
    readonly energy: number;
    readonly patience: number;
    readonly pressing: readonly ({
        readonly at: number;
        readonly nudge: boolean;
    } & {})[];
    readonly repeats: number;
} & {
    readonly at?: number | undefined;
    readonly pushedAt?: number | undefined;
}> & {
    fields: {
        patience: import("../base/shape.js").Shape<number>;
        energy: import("../base/shape.js").Shape<number>;
        at: import("../base/shape.js").Shape<number | undefined>;
        /** The last minute's messages that are unanswered, or were mere nudges. */
        pressing: import("../base/shape.js").Shape<readonly ({
            readonly at: number;
            readonly nudge: boolean;
        } & {})[]>;
        pushedAt: import("../base/shape.js").Shape<number | undefined>;
        asked: import("../base/shape.js").Shape<readonly ({
            readonly at: number;
            readonly gist: string;
            readonly times: number;
        } & {})[]>;
        /** How often the latest message had been asked before. */
        repeats: import("../base/shape.js").Shape<number>;
    };
};
export type Attention = Infer<typeof attentionShape>;
export declare function attentionAt(attention: Attention, scene: Scene): {
    patience: number;
    energy: number;
    pushed: boolean;
};
/** `drain` is her body's toll on energy, about 1. In care nothing is held against the user. */
export declare function hearAttention(attention: Attention, reading: Reading, { drain, inCare }: {
    drain: number;
    inCare: boolean;
}, scene: Scene): Attention;
/** Once she has answered, only nudges still count as pressing. */
export declare const answered: (attention: Attention) => Attention;
