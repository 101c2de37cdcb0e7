import { type Infer } from '../base/shape.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
export declare const historyShape: import("../base/shape.js").Shape<readonly ({
    readonly base: number;
    readonly date: string;
    readonly dynamics: number;
    readonly emotions: Readonly<Record<string, number>>;
} & {})[]>;
export type History = Infer<typeof historyShape>;
/** The day's last sample stands for it. */
export declare function recorded(state: State, scene: Scene): State;
