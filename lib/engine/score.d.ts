import { type AffectionUpdate } from './affection/index.js';
import type { Lines } from './affection/relationship.js';
import { type Scene } from './scene.js';
import type { State } from './state.js';
export interface ScoreUpdate extends AffectionUpdate {
    /** The caller's own sum of the lines, which is only checked. */
    readonly display?: number;
    /** When it happened, if not now. */
    readonly at?: number;
}
export interface Absence {
    readonly kind: 'none' | 'missing' | 'shyness';
    /** It colours her tone, and is no part of the lines. */
    readonly amount: number;
    readonly hours: number;
}
/** `2025-12-25 15:00`, on the user's clock. */
export declare function timeText(at: number, { userZone }: Scene): string;
/** Only a bond that nothing has happened in yet can be given other lines to start from. */
export declare const startScore: (state: State, lines: Partial<Lines>, scene: Scene) => State;
/** `held` says what was not granted. */
export declare function keepScore(state: State, update: ScoreUpdate, now: Scene): {
    state: State;
    held: string[];
};
export declare function absenceOf({ affection, care }: State, scene: Scene): Absence;
/** The moments that linger, weightiest first, and the words that bring one back. */
export declare function keptOf({ affection }: State, scene: Scene): {
    moments: object[];
    triggers: string[];
};
