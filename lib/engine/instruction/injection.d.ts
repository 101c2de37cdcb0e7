import type { Scene } from '../scene.js';
import type { State } from '../state.js';
/** Words only, as in a cue. The weightiest moment has a place when her mood does not already tell of one. */
export declare function injection({ affection, care }: State, scene: Scene): string;
