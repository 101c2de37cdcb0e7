/** Says that the speaker wants to die, in words that are also used in jest. */
export declare const WISHES: string;
/** Leaves little doubt. */
export declare const STATEMENTS: string;
/** Worth asking about. What stands beside them may make them distress. */
export declare const DOUBTS: string;
/** A figure of speech that only looks like a cue. It is blanked before the search. */
export declare const FIGURES: string;
