import { type Feedback } from './habits.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
interface Played<R> {
    readonly state: State;
    readonly result: R;
}
/** Gives the id of the act. */
export declare function act(state: State, scene: Scene): Played<string>;
/** What happens in the world moves her mood, and not her feeling for the player. */
export declare function feel(state: State, event: string, valence: number, scene: Scene): Played<undefined>;
/** Gives the chance of each unlocked act afterwards. */
export declare function feedback(state: State, kind: Feedback, action: string | undefined, scene: Scene): Played<Record<string, number>>;
/** Gives the stage reached. */
export declare function grow(state: State, scene: Scene): Played<number>;
export {};
