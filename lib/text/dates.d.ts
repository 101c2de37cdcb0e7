/** Reads when something happens, and writes 明天 or 下周三 as the date, which stays true. */
import { type LocalTime } from '../base/time.js';
export interface When {
    /** The text with each relative day written as a date, and all else as it was. */
    readonly text: string;
    /** The first day named. */
    readonly date?: string;
    /** Minutes from that day's midnight (today's if none is named). The end may lie past 1439. */
    readonly start?: number;
    readonly end?: number;
    /** When the part of the day that it names, such as 上午, is over. */
    readonly partEnds?: number;
}
/** Text for matching, unit for unit as long as the original, so that a match can be cut out of either. */
export declare const aligned: (text: string) => string;
export declare const withoutLiterals: (text: string) => string;
/** `now` is the speaker's own date and time. `near`: a date being corrected, whose week a bare 周四 belongs to. */
export declare function readWhen(text: string, now: LocalTime, near?: string): When;
/** Aligned text with its days blanked out. */
export declare const withoutDays: (text: string) => string;
/** Aligned text with its hours blanked out. */
export declare const withoutHours: (text: string) => string;
