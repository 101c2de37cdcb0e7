import type { Scene } from './scene.js';
import type { State } from './state.js';
export declare const historyShape: import("../base/shape.js").Shape<readonly ({
    readonly base: number;
    readonly date: string;
    readonly dynamics: number;
    readonly emotions: Readonly<Record<string, number>>;
} & {})[]>;
/** A day is shown by where affection ended and how high each emotion went, as most have passed by bedtime. */
export declare function recorded(state: State, scene: Scene): State;
