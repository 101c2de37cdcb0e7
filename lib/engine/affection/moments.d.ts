import { type Infer } from '../../base/shape.js';
export declare const MOST_TRIGGERS = 10;
declare const momentShape: import("../../base/shape.js").Shape<{
    readonly at: number;
    readonly event: string;
    readonly impact: number;
    readonly kw: readonly string[];
} & {
    readonly told?: boolean | undefined;
}> & {
    fields: {
        event: import("../../base/shape.js").Shape<string>;
        impact: import("../../base/shape.js").Shape<number>;
        kw: import("../../base/shape.js").Shape<readonly string[]>;
        at: import("../../base/shape.js").Shape<number>;
        /** The event is something that the user said, not a caller's account of it. */
        told: import("../../base/shape.js").Shape<boolean | undefined>;
    };
};
export declare const momentsShape: import("../../base/shape.js").Shape<readonly ({
    readonly at: number;
    readonly event: string;
    readonly impact: number;
    readonly kw: readonly string[];
} & {
    readonly told?: boolean | undefined;
})[]>;
/** A trigger carries its moment's event, which it may outlive. */
export declare const triggersShape: import("../../base/shape.js").Shape<readonly ({
    readonly at: number;
    readonly event: string;
    readonly impact: number;
    readonly word: string;
} & {
    readonly restsFrom?: number | undefined;
})[]>;
export type Moment = Infer<typeof momentShape>;
export type Triggers = Infer<typeof triggersShape>;
/** Weightiest first, each with what is left of its impact. */
export declare const lingering: (moments: readonly Moment[], now: number) => (Moment & {
    readonly weight: number;
})[];
/** The same event again is one moment, at the greater of its weights. */
export declare function withMoment(moments: readonly Moment[], moment: Moment): readonly Moment[];
/** With too many, the words of the lightest moments go, and of those the oldest. */
export declare function withTriggers(triggers: Triggers, added: Triggers): Triggers;
/** What a message brings back, if anything. */
export declare function stir(triggers: Triggers, folded: string, now: number): {
    triggers: Triggers;
    stirred: {
        event: string;
        amount: number;
        at: number;
    };
} | undefined;
/** The most particular words of a text: the longest, and of equals the later. */
export declare function keywordsOf(text: string): string[];
export {};
