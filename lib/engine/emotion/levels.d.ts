import { type Infer } from '../../base/shape.js';
import type { Reading } from '../../text/signals.js';
import type { Scene } from '../scene.js';
import { type Axis, type EmotionDefs } from './definitions.js';
/** Where the three bands that show begin. */
export declare const BANDS: readonly [30, 60, 90];
export declare const emotionsShape: import("../../base/shape.js").Shape<{
    readonly levels: readonly ({
        readonly at: number;
        readonly key: string;
        readonly value: number;
    } & {
        readonly rest?: number | undefined;
    })[];
} & {
    readonly nudged?: ({
        readonly by: readonly ({
            readonly axis: string;
            readonly delta: number;
        } & {})[];
        readonly turn: number;
    } & {}) | undefined;
}> & {
    fields: {
        /** `rest` is the definition's `value` at the time: when an edit changes that, the axis starts afresh from it. */
        levels: import("../../base/shape.js").Shape<readonly ({
            readonly at: number;
            readonly key: string;
            readonly value: number;
        } & {
            readonly rest?: number | undefined;
        })[]>;
        /** What the model has moved in one turn. */
        nudged: import("../../base/shape.js").Shape<({
            readonly by: readonly ({
                readonly axis: string;
                readonly delta: number;
            } & {})[];
            readonly turn: number;
        } & {}) | undefined>;
    };
};
export type Emotions = Infer<typeof emotionsShape>;
export interface Emotion extends Axis {
    /** Where it stands now, links included. */
    readonly value: number;
    /** 0 below 30, which is silent; 1 to 59; 2 to 89; 3 from 90. */
    readonly band: number;
}
export declare function emotionsAt(emotions: Emotions, scene: Scene): Emotion[];
/** The rules that a text sets off, and so what it would move. Nothing changes. */
export declare function tryEmotions(written: string, scene: Scene): EmotionDefs['rules'];
export declare function hearEmotions(emotions: Emotions, reading: Reading, scene: Scene): Emotions;
export declare function toolEmotions(emotions: Emotions, ok: boolean, scene: Scene): Emotions;
export declare const nudgeShape: import("../../base/shape.js").Shape<{
    readonly axis: string;
    readonly delta: number;
} & {}> & {
    fields: {
        axis: import("../../base/shape.js").Shape<string>;
        delta: import("../../base/shape.js").Shape<number>;
    };
};
/** Calls in one turn share each axis's allowance: the one that passes it gets what is left, and the next is refused. */
export declare function nudgeEmotion(emotions: Emotions, args: unknown, turn: number, scene: Scene): Emotions;
/** Puts axes at values, by key, as they stood `at` some time. Their definitions need not have been loaded yet. */
export declare function setEmotions(emotions: Emotions, values: Readonly<Record<string, number>>, scene: Scene, at?: number): Emotions;
