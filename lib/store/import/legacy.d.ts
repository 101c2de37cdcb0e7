import type { World } from '../../engine/scene.js';
import { type State } from '../../engine/state.js';
export type LegacyFormat = 'mianmian-0.1' | 'mianmian-0.2';
export declare function legacyFormat(json: unknown): LegacyFormat | undefined;
/** `json` is of one of the legacy formats. What it does not say stays as in `fresh`. */
export declare function fromLegacy(json: unknown, fresh: State, now: number, world: World): {
    state: State;
    taken: string[];
    dropped: string[];
};
/** For the first start, when such a file lies where ours would be. Gives nothing for any other format. */
export declare function adoptLegacy(json: unknown, fresh: State, now: number, world: World): {
    value: State;
    notice: string;
} | undefined;
