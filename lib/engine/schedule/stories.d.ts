import type { Scene } from '../scene.js';
import type { Life } from './life.js';
export interface Beat {
    readonly key: number;
    readonly words: string;
    readonly date: string;
}
export interface Thread {
    readonly story: Life['stories'][number];
    /** The beats that have happened, the latest of them last. */
    readonly beats: readonly Beat[];
    readonly latest: Beat;
}
/** The stories that she has in mind, newest first, as far as they have got. */
export declare function threadsAt(scene: Scene): readonly Thread[];
