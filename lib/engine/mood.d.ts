import { type Infer } from '../base/shape.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
export declare const feelingShape: import("../base/shape.js").Shape<{
    readonly at: number;
    readonly cause: string;
    readonly value: number;
} & {}> & {
    fields: {
        value: import("../base/shape.js").Shape<number>;
        at: import("../base/shape.js").Shape<number>;
        cause: import("../base/shape.js").Shape<string>;
    };
};
export type Feeling = Infer<typeof feelingShape>;
/** `valence` runs from -1 to 1. */
export declare function felt(feeling: Feeling, event: string, valence: number, scene: Scene): Feeling;
export declare function feelingWords(feeling: Feeling, scene: Scene): string | undefined;
/** From -1 to 1. */
export declare function moodAt(state: State, scene: Scene): number;
export declare const humourOf: (mood: number) => 'glad' | 'cross' | undefined;
