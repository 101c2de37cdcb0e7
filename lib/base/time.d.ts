/** Civil dates (`YYYY-MM-DD`) and minutes of the day in a named zone. Nothing here reads the clock or `TZ`. */
import { type Shape } from './shape.js';
export declare const SECOND = 1000;
export declare const MINUTE: number;
export declare const HOUR: number;
export declare const DAY: number;
export interface LocalTime {
    readonly date: string;
    /** Minutes since midnight, 0-1439. */
    readonly minute: number;
}
export declare function localTime(at: number, zone: string): LocalTime;
/** When the zone's clocks show `minute` on `date`. The minute may lie outside 0-1439. */
export declare function instant(date: string, minute: number, zone: string): number;
export declare const addDays: (date: string, days: number) => string;
export declare const daysBetween: (from: string, to: string) => number;
/** 0 is Sunday. */
export declare const weekdayOf: (date: string) => number;
/** Time gone by, which is none when the clock has jumped back. */
export declare const elapsed: (since: number, now: number) => number;
/** `07:05` */
export declare const clockText: (minute: number) => string;
/** `3月2日` */
export declare const dateText: (date: string) => string;
/** `周一` */
export declare const weekdayText: (date: string) => string;
/** Reads `7:05` or `07：05` as a minute of the day. */
export declare function readClock(written: unknown): number | undefined;
/** Written `HH:MM`, read as a minute of the day. */
export declare const clockShape: Shape<number>;
/** Epoch milliseconds that a date can be made of. */
export declare const instantShape: Shape<number>;
export declare const dateShape: Shape<string>;
export declare const zoneShape: Shape<string>;
