import type { Scene } from '../scene.js';
import { type Affection } from './slice.js';
export interface AffectionUpdate {
    readonly base: number;
    readonly dynamics: number;
    readonly reason?: string;
    readonly extreme?: boolean;
    /** `impact` is in points of dynamics; `kw` become trigger words. */
    readonly moment?: {
        readonly event: string;
        readonly impact: number;
        readonly kw?: readonly string[];
    };
    readonly triggers?: readonly string[];
}
/** `held` says, in words for the caller, what was not granted. */
export declare function setAffection(affection: Affection, update: AffectionUpdate, scene: Scene): {
    affection: Affection;
    held: string[];
};
