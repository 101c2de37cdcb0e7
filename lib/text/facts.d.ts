export interface Fact {
    /** Cut from the message as it was typed. */
    readonly text: string;
    readonly kind: 'asked' | 'taste' | 'name' | 'detail' | 'plan';
}
export declare const isQuestion: (plain: string) => boolean;
/** Things that have an outcome worth asking about. */
export declare const EVENT: RegExp;
/** Whether a clause says no more than when something ends or begins. */
export declare function isOnlyUntil(plain: string): boolean;
/** Said on the way in, with no time given. */
export declare const UNDER_WAY: RegExp;
export declare function readFacts(message: string): Fact[];
export interface Claim {
    /** Equal for statements that differ only in wording that carries nothing. */
    readonly wording: string;
    /** What it settles, if that has one value at a time: where someone lives, whether they like a thing. */
    readonly about?: string;
    /** The value, where two wordings of it can be told to agree. */
    readonly value?: string;
    /** It may add to what is known instead of replacing it: someone works in a city, and also at a firm. */
    readonly adds?: boolean;
    /** 他 or 她, if it opens with one. Either may mean the user, but the two are never one person. */
    readonly pronoun?: string;
}
export declare function claimOf(text: string): Claim;
/** The other person whom a searchable statement is about, if it opens with one. */
export declare const personIn: (said: string) => string | undefined;
/** The names that a searchable statement gives: 团子 in 猫叫团子. */
export declare const namesIn: (said: string) => string[];
/** Who a statement mentions besides the user. */
export declare const othersIn: (text: string) => string;
