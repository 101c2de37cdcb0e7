import type { State } from '../../engine/state.js';
export declare const isSame: (one: State, other: State) => boolean;
/** Whether it holds anything that the user would miss. */
export declare const isUsed: ({ turn, memory, profile, habits }: State) => boolean;
/**
 * What belongs to the present stays: a chat that is work, a reply that is owed, and care. What the file owed is not
 * delivered, since that was another time.
 */
export declare function replacing(current: State, imported: State): State;
