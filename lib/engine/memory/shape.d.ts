/** What is stored of her memory, and how an entry looks from outside. */
import { type Infer } from '../../base/shape.js';
export declare const CAPACITY = 5000;
export declare const LIMITS: {
    text: number;
    label: number;
    labels: number;
};
/** Whatever has its usual value is left out, since 5,000 of these are written on every turn. */
declare const storedShape: import("../../base/shape.js").Shape<{
    readonly at: number;
    readonly id: number;
    readonly text: string;
} & {
    readonly aliases?: readonly string[] | undefined;
    readonly date?: string | undefined;
    readonly milestone?: boolean | undefined;
    readonly own?: boolean | undefined;
    readonly pinned?: boolean | undefined;
    readonly salience?: number | undefined;
    readonly tags?: readonly string[] | undefined;
}> & {
    fields: {
        id: import("../../base/shape.js").Shape<number>;
        text: import("../../base/shape.js").Shape<string>;
        at: import("../../base/shape.js").Shape<number>;
        tags: import("../../base/shape.js").Shape<readonly string[] | undefined>;
        aliases: import("../../base/shape.js").Shape<readonly string[] | undefined>;
        salience: import("../../base/shape.js").Shape<number | undefined>;
        pinned: import("../../base/shape.js").Shape<boolean | undefined>;
        milestone: import("../../base/shape.js").Shape<boolean | undefined>;
        own: import("../../base/shape.js").Shape<boolean | undefined>;
        date: import("../../base/shape.js").Shape<string | undefined>;
    };
};
/** An entry whose outcome she has yet to ask about. The user is busy from `from`, where that is known. */
declare const planShape: import("../../base/shape.js").Shape<{
    readonly id: number;
    readonly until: number;
} & {
    readonly from?: number | undefined;
}> & {
    fields: {
        id: import("../../base/shape.js").Shape<number>;
        from: import("../../base/shape.js").Shape<number | undefined>;
        until: import("../../base/shape.js").Shape<number>;
    };
};
export declare const memoryShape: import("../../base/shape.js").Shape<{
    readonly cued: readonly ({
        readonly at: number;
        readonly id: number;
    } & {})[];
    readonly entries: readonly ({
        readonly at: number;
        readonly id: number;
        readonly text: string;
    } & {
        readonly aliases?: readonly string[] | undefined;
        readonly date?: string | undefined;
        readonly milestone?: boolean | undefined;
        readonly own?: boolean | undefined;
        readonly pinned?: boolean | undefined;
        readonly salience?: number | undefined;
        readonly tags?: readonly string[] | undefined;
    })[];
    readonly plans: readonly ({
        readonly id: number;
        readonly until: number;
    } & {
        readonly from?: number | undefined;
    })[];
    readonly serial: number;
} & {
    readonly heard?: ({
        readonly at: number;
        readonly ids: readonly number[];
        readonly length: number;
        readonly mark: number;
    } & {}) | undefined;
}>;
/** What a note did: the ids it added, and the earlier form of whatever it changed or pushed out. */
export declare const undoShape: import("../../base/shape.js").Shape<{
    readonly added: readonly number[];
    readonly changed: readonly ({
        readonly at: number;
        readonly id: number;
        readonly text: string;
    } & {
        readonly aliases?: readonly string[] | undefined;
        readonly date?: string | undefined;
        readonly milestone?: boolean | undefined;
        readonly own?: boolean | undefined;
        readonly pinned?: boolean | undefined;
        readonly salience?: number | undefined;
        readonly tags?: readonly string[] | undefined;
    })[];
    readonly evicted: readonly ({
        readonly at: number;
        readonly id: number;
        readonly text: string;
    } & {
        readonly aliases?: readonly string[] | undefined;
        readonly date?: string | undefined;
        readonly milestone?: boolean | undefined;
        readonly own?: boolean | undefined;
        readonly pinned?: boolean | undefined;
        readonly salience?: number | undefined;
        readonly tags?: readonly string[] | undefined;
    })[];
} & {
    readonly plans?: readonly ({
        readonly id: number;
        readonly until: number;
    } & {
        readonly from?: number | undefined;
    })[] | undefined;
}> & {
    fields: {
        added: import("../../base/shape.js").Shape<readonly number[]>;
        changed: import("../../base/shape.js").Shape<readonly ({
            readonly at: number;
            readonly id: number;
            readonly text: string;
        } & {
            readonly aliases?: readonly string[] | undefined;
            readonly date?: string | undefined;
            readonly milestone?: boolean | undefined;
            readonly own?: boolean | undefined;
            readonly pinned?: boolean | undefined;
            readonly salience?: number | undefined;
            readonly tags?: readonly string[] | undefined;
        })[]>;
        evicted: import("../../base/shape.js").Shape<readonly ({
            readonly at: number;
            readonly id: number;
            readonly text: string;
        } & {
            readonly aliases?: readonly string[] | undefined;
            readonly date?: string | undefined;
            readonly milestone?: boolean | undefined;
            readonly own?: boolean | undefined;
            readonly pinned?: boolean | undefined;
            readonly salience?: number | undefined;
            readonly tags?: readonly string[] | undefined;
        })[]>;
        plans: import("../../base/shape.js").Shape<readonly ({
            readonly id: number;
            readonly until: number;
        } & {
            readonly from?: number | undefined;
        })[] | undefined>;
    };
};
export type Stored = Infer<typeof storedShape>;
export type Plan = Infer<typeof planShape>;
export type Memory = Infer<typeof memoryShape>;
export type Undo = Infer<typeof undoShape>;
export interface Entry {
    readonly id: string;
    readonly text: string;
    readonly tags: readonly string[];
    /** Other words that find it. */
    readonly aliases: readonly string[];
    /** From 1 to 5. */
    readonly salience: number;
    readonly pinned: boolean;
    readonly milestone: boolean;
    /** Something she said about herself, not a fact about the user. */
    readonly own: boolean;
    /** When it was last told, in epoch milliseconds. */
    readonly at: number;
    /** The day that it speaks of, in the user's zone. */
    readonly date?: string;
}
export declare const salienceOf: (entry: Stored) => number;
export declare const shown: (entry: Stored) => Entry;
export declare const compact: (entry: Stored) => Stored;
export declare function find(entries: readonly Stored[], id: number): Stored | undefined;
export {};
