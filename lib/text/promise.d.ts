/**
 * A wait, or a time by her clock as the minute of the day. An hour with no word for the part of the day (八点) is
 * given as written, so the caller takes whichever of the morning and the evening comes next.
 */
export type Promised = {
    readonly minutes: number;
} | {
    readonly minute: number;
    readonly tomorrow?: boolean;
};
export declare function readPromise(text: string): Promised | undefined;
