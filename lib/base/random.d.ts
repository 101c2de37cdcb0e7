/** Seeded chance. A generator is one 32-bit number, so its position can be stored and resumed. */
export interface Dice {
    /** Store this to resume the sequence. */
    readonly position: number;
    /** From 0 up to, but not including, 1. */
    next(): number;
    chance(probability: number): boolean;
    /** A whole number from `low` to `high`, both included. */
    between(low: number, high: number): number;
    pick<T>(items: readonly T[]): T | undefined;
    /** An item in proportion to its weight; none if no weight is positive. */
    weighted<T>(items: readonly T[], weigh: (item: T) => number): T | undefined;
}
/** Mixes anything into a position: `dice(hash(seed, date, 'lunch'))` is the same whenever it is asked. */
export declare function hash(...parts: readonly (string | number)[]): number;
export declare function dice(start: number): Dice;
