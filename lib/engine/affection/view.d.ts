import type { Scene, Tone } from '../scene.js';
import { type Affection } from './slice.js';
export interface Passing {
    readonly kind: 'trigger' | 'missing' | 'shyness' | 'moment';
    readonly amount: number;
    readonly words: string;
}
export interface AffectionView {
    readonly base: number;
    readonly dynamics: number;
    /** In the persona's words, which may hold macros. */
    readonly stage: string;
    readonly closeness: number;
    /** These colour her tone and are no part of the lines. */
    readonly passing: readonly Passing[];
    /** Her mood and its cause, or nothing when it is unremarkable. */
    readonly words: string;
    /** Whether those words tell of a hurt. */
    readonly sore: boolean;
    readonly tones: Partial<Record<Tone, number>>;
    /** For the briefing. */
    readonly moments: readonly string[];
}
export declare const said: (event: string) => string;
export declare function affectionAt(affection: Affection, scene: Scene, { minor }?: {
    minor?: boolean | undefined;
}): AffectionView;
