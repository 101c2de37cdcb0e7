import type { Owed } from '../chats.js';
import type { Scene } from '../scene.js';
import type { State } from '../state.js';
import type { Situation } from './lines.js';
type Line = {
    readonly situation: Situation;
    readonly values?: Readonly<Record<string, string>>;
};
/** `moody`: her mood must show, in the line itself or in one after it. */
export type Beat = (Line | {
    readonly words: string;
}) & {
    readonly moody?: boolean;
};
/** Words that were written to her, as 你, as she would say them. */
export declare const inHerWords: (words: string, scene: Scene) => string;
export declare function beats(state: State, owed: Owed, scene: Scene): Beat[];
export {};
