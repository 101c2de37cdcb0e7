import { type Affection } from './slice.js';
/** The user is here, after `gap` away. */
export declare function met<A extends Affection>(affection: A, gap: number, now: number): A;
/** Above 0 she misses the user, below it she is shy. It shows before they are back, too. */
export declare function absenceAt({ reunion, at }: Affection, now: number): number;
