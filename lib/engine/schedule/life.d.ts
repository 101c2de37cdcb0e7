import { type Infer, type Shape } from '../../base/shape.js';
import { type DayKind } from './routine.js';
export declare const TOPICS: readonly ['breakfast', 'lunch', 'dinner', 'work', 'leisure'];
export type Topic = (typeof TOPICS)[number];
declare const writtenShape: Shape<{
    readonly dates: readonly ({
        readonly on: string;
        readonly what: string;
    } & {})[];
    readonly facts: readonly ({
        readonly items: readonly string[];
        readonly topic: "breakfast" | "dinner" | "leisure" | "lunch" | "work";
    } & {
        readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        readonly months?: readonly number[] | undefined;
        readonly on?: readonly string[] | undefined;
    })[];
    readonly moments: readonly ({
        readonly items: readonly string[];
        readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
    } & {
        readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        readonly months?: readonly number[] | undefined;
    })[];
    readonly parts: Readonly<Record<string, readonly string[]>>;
    readonly seasons: readonly ({
        readonly from: string;
        readonly words: readonly string[];
    } & {})[];
    readonly stories: readonly ({
        readonly beats: readonly string[];
        readonly keys: readonly string[];
        readonly title: string;
    } & {
        readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
    })[];
} & {
    readonly birthday?: string | undefined;
}> & {
    fields: {
        birthday: Shape<string | undefined>;
        dates: Shape<readonly ({
            readonly on: string;
            readonly what: string;
        } & {})[]>;
        seasons: Shape<readonly ({
            readonly from: string;
            readonly words: readonly string[];
        } & {})[]>;
        parts: Shape<Readonly<Record<string, readonly string[]>>>;
        facts: Shape<readonly ({
            readonly items: readonly string[];
            readonly topic: "breakfast" | "dinner" | "leisure" | "lunch" | "work";
        } & {
            readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
            readonly months?: readonly number[] | undefined;
            readonly on?: readonly string[] | undefined;
        })[]>;
        moments: Shape<readonly ({
            readonly items: readonly string[];
            readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
        } & {
            readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
            readonly months?: readonly number[] | undefined;
        })[]>;
        stories: Shape<readonly ({
            readonly beats: readonly string[];
            readonly keys: readonly string[];
            readonly title: string;
        } & {
            readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        })[]>;
    };
};
export type Life = Infer<typeof writtenShape>;
export declare const lifeShape: Shape<Life>;
export declare const fits: (group: {
    readonly days?: readonly DayKind[];
    readonly months?: readonly number[];
}, { kind, date }: {
    readonly kind: DayKind;
    readonly date: string;
}) => boolean;
/** Something that happened, in her own words. */
export interface Tale {
    /** Stands for these very words. */
    readonly key: number;
    /** Stands for the item that they were made from, whatever filled it. */
    readonly plot: number;
    readonly opening: string;
    readonly ending?: string;
}
/** How many tales an item gives before its words come round again. */
export declare const variantsOf: (item: string, { parts }: Life) => number;
/** Each `round` moves every part on by one. A name means the same word in the opening and the ending. */
export declare function taleOf(item: string, round: number, { parts }: Life, seed: number): Tale;
export declare const whole: ({ opening, ending }: Tale) => string;
/** Her own words, turned into words addressed to her. */
export declare const addressed: (words: string) => string;
export {};
