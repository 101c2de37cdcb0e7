import { type Infer } from '../../base/shape.js';
import type { Scene } from '../scene.js';
import { type Lines } from './relationship.js';
/** What the user can do to her. `event` is anything that a game or a model reports. */
declare const DEEDS: readonly ['company', 'share', 'thanks', 'praise', 'fond', 'care', 'confide', 'joy', 'milestone', 'apology', 'pester', 'slight', 'hurt', 'event'];
export type Deed = (typeof DEEDS)[number];
export declare const affectionShape: import("../../base/shape.js").Shape<{
    readonly apologies: number;
    readonly base: number;
    readonly dynamics: number;
    readonly grudge: number;
    readonly moments: readonly ({
        readonly at: number;
        readonly event: string;
        readonly impact: number;
        readonly kw: readonly string[];
    } & {
        readonly told?: boolean | undefined;
    })[];
    readonly slights: number;
    readonly trend: number;
    readonly triggers: readonly ({
        readonly at: number;
        readonly event: string;
        readonly impact: number;
        readonly word: string;
    } & {
        readonly restsFrom?: number | undefined;
    })[];
} & {
    readonly at?: number | undefined;
    readonly day?: ({
        readonly base: number;
        readonly date: string;
        readonly dynamics: number;
        readonly times: Readonly<Record<string, number>>;
    } & {}) | undefined;
    readonly extremeAt?: number | undefined;
    readonly fellAt?: number | undefined;
    readonly givenAt?: number | undefined;
    readonly grievance?: ({
        readonly deed: "apology" | "care" | "company" | "confide" | "event" | "fond" | "hurt" | "joy" | "milestone" | "pester" | "praise" | "share" | "slight" | "thanks";
        readonly what: string;
    } & {}) | undefined;
    readonly guard?: "blameless" | "care" | "forged" | undefined;
    readonly latest?: ({
        readonly at: number;
        readonly base: number;
        readonly deed: "apology" | "care" | "company" | "confide" | "event" | "fond" | "hurt" | "joy" | "milestone" | "pester" | "praise" | "share" | "slight" | "thanks";
        readonly dynamics: number;
        readonly what: string;
    } & {}) | undefined;
    readonly reunion?: ({
        readonly amount: number;
        readonly at: number;
        readonly turns: number;
    } & {}) | undefined;
    readonly stage?: "acquaintance" | "close" | "devoted" | "estranged" | "friend" | "stranger" | undefined;
    readonly stirred?: ({
        readonly amount: number;
        readonly at: number;
        readonly event: string;
    } & {}) | undefined;
}> & {
    fields: {
        base: import("../../base/shape.js").Shape<number>;
        dynamics: import("../../base/shape.js").Shape<number>;
        /** When the user was last there. The fading numbers are as of then. */
        at: import("../../base/shape.js").Shape<number | undefined>;
        /** When a caller last gave the lines under an earlier date. Nothing cools before then. */
        givenAt: import("../../base/shape.js").Shape<number | undefined>;
        stage: import("../../base/shape.js").Shape<"acquaintance" | "close" | "devoted" | "estranged" | "friend" | "stranger" | undefined>;
        fellAt: import("../../base/shape.js").Shape<number | undefined>;
        trend: import("../../base/shape.js").Shape<number>;
        /** Hurt that is not yet mended, in points of dynamics, and what last caused it. */
        grudge: import("../../base/shape.js").Shape<number>;
        grievance: import("../../base/shape.js").Shape<({
            readonly deed: "apology" | "care" | "company" | "confide" | "event" | "fond" | "hurt" | "joy" | "milestone" | "pester" | "praise" | "share" | "slight" | "thanks";
            readonly what: string;
        } & {}) | undefined>;
        /** Fading counts. */
        slights: import("../../base/shape.js").Shape<number>;
        apologies: import("../../base/shape.js").Shape<number>;
        /** The lines as the day began, which its caps are measured from, and how often each deed has come since. */
        day: import("../../base/shape.js").Shape<({
            readonly base: number;
            readonly date: string;
            readonly dynamics: number;
            readonly times: Readonly<Record<string, number>>;
        } & {}) | undefined>;
        extremeAt: import("../../base/shape.js").Shape<number | undefined>;
        /** The latest deed, and what it moved, so that a note on the same turn can correct it. */
        latest: import("../../base/shape.js").Shape<({
            readonly at: number;
            readonly base: number;
            readonly deed: "apology" | "care" | "company" | "confide" | "event" | "fond" | "hurt" | "joy" | "milestone" | "pester" | "praise" | "share" | "slight" | "thanks";
            readonly dynamics: number;
            readonly what: string;
        } & {}) | undefined>;
        /** Whether this turn may not count against the user (`blameless`, `care`), or for them (`forged`). */
        guard: import("../../base/shape.js").Shape<"blameless" | "care" | "forged" | undefined>;
        reunion: import("../../base/shape.js").Shape<({
            readonly amount: number;
            readonly at: number;
            readonly turns: number;
        } & {}) | undefined>;
        stirred: import("../../base/shape.js").Shape<({
            readonly amount: number;
            readonly at: number;
            readonly event: string;
        } & {}) | undefined>;
        moments: import("../../base/shape.js").Shape<readonly ({
            readonly at: number;
            readonly event: string;
            readonly impact: number;
            readonly kw: readonly string[];
        } & {
            readonly told?: boolean | undefined;
        })[]>;
        triggers: import("../../base/shape.js").Shape<readonly ({
            readonly at: number;
            readonly event: string;
            readonly impact: number;
            readonly word: string;
        } & {
            readonly restsFrom?: number | undefined;
        })[]>;
    };
};
export type Affection = Infer<typeof affectionShape>;
export type Today = Affection & {
    readonly at: number;
    readonly day: NonNullable<Affection['day']>;
};
/** Sets optional fields, and drops those given as `undefined`, which JSON would not keep. */
export declare function amended<A extends Affection>(affection: A, changes: Partial<Affection>): A;
/** The lines default to the persona's; a host may start from other lines, such as a model's reading of a card. */
export declare function startAffection(scene: Scene, lines?: Partial<Lines>): Affection;
/** The fading numbers as of `now`. For reading only: `at` stays. */
export declare function cooled(affection: Affection, now: number): Affection;
/** Brings it up to now, ready for a change. */
export declare function settled(affection: Affection, scene: Scene): Today;
/** Every limit but the lines' own range is the caller's to apply. */
export declare function moved(affection: Today, by: Lines): Today;
/** The most that dynamics may rise in one step, and why no more. */
export declare function earnedRise(affection: Affection, extreme: boolean, now: number): {
    most: number;
    why: string;
};
export {};
