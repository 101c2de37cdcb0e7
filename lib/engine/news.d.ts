/** What she has to tell that the user has not heard: today's facts, running stories and small moments. */
import type { Dice } from '../base/random.js';
import type { Scene } from './scene.js';
import { type Tale } from './schedule/life.js';
export interface News extends Tale {
    /** A running story goes on by itself, so nothing of it is held back. */
    readonly running?: boolean;
    /** The user has heard the like before, and she knows it. */
    readonly again?: boolean;
}
/** The keys and plots of what has been told. */
export type Heard = ReadonlySet<number>;
/** The latest beat of a story. One that the user has been `following` stays news until its ending is told. */
export declare function storyNews(heard: Heard, following: boolean, scene: Scene): News | undefined;
export declare function pickNews(heard: Heard, scene: Scene, dice: Dice): News | undefined;
