export declare const clamp: (value: number, low: number, high: number) => number;
/** Rounds for storing or showing. */
export declare const round: (value: number, digits?: number) => number;
