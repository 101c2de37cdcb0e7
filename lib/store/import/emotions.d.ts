import { type EmotionDefs } from '../../engine/emotion/index.js';
import type { Scene } from '../../engine/scene.js';
import type { State } from '../../engine/state.js';
import { type Fields } from './json.js';
export declare function readDefinitions(fields: Fields): {
    defs: EmotionDefs;
    taken: string[];
    dropped: string[];
};
/** Adds to what a persona has. `replaced` names what had to give way: an axis of the same key, say. */
export declare function mergeDefinitions(had: EmotionDefs, added: EmotionDefs): {
    defs: EmotionDefs;
    replaced: string[];
};
/** Puts the axes where they stood at `lastTick`; they drift on from then. */
export declare function withLevels(state: State, fields: Fields, scene: Scene): {
    state: State;
    taken: string[];
    dropped: string[];
};
