import { type EmotionDefs } from './definitions.js';
export declare const editAxisShape: import("../../base/shape.js").Shape<{
    readonly key: string;
} & {
    readonly ceil?: number | undefined;
    readonly decay?: number | undefined;
    readonly floor?: number | undefined;
    readonly polarity?: "neg" | "neutral" | "pos" | undefined;
    readonly rate?: number | undefined;
    readonly remove?: boolean | undefined;
    readonly stages?: readonly string[] | undefined;
    readonly tag?: string | undefined;
    readonly tags?: readonly string[] | undefined;
    readonly value?: number | undefined;
    readonly zh?: string | undefined;
}> & {
    fields: {
        zh: import("../../base/shape.js").Shape<string | undefined>;
        tag: import("../../base/shape.js").Shape<string | undefined>;
        polarity: import("../../base/shape.js").Shape<"neg" | "neutral" | "pos" | undefined>;
        value: import("../../base/shape.js").Shape<number | undefined>;
        rate: import("../../base/shape.js").Shape<number | undefined>;
        decay: import("../../base/shape.js").Shape<number | undefined>;
        floor: import("../../base/shape.js").Shape<number | undefined>;
        ceil: import("../../base/shape.js").Shape<number | undefined>;
        tags: import("../../base/shape.js").Shape<readonly string[] | undefined>;
        stages: import("../../base/shape.js").Shape<readonly string[] | undefined>;
        key: import("../../base/shape.js").Shape<string>;
        remove: import("../../base/shape.js").Shape<boolean | undefined>;
    };
};
/** Adds an axis, or changes only the fields that are given. */
export declare function editAxis(defs: EmotionDefs, args: unknown): EmotionDefs;
export declare const distillShape: import("../../base/shape.js").Shape<{} & {
    readonly combos?: readonly ({
        readonly text: string;
        readonly when: readonly (readonly [string, number])[];
    } & {})[] | undefined;
    readonly events?: readonly {
        on: "tool_error" | "tool_ok";
        deltas: readonly ({
            readonly axis: string;
            readonly delta: number;
        } & {})[];
    }[] | undefined;
    readonly links?: readonly ({
        readonly from: string;
        readonly ratio: number;
        readonly to: string;
    } & {})[] | undefined;
    readonly replace?: boolean | undefined;
    readonly rules?: readonly {
        pattern: string;
        deltas: readonly ({
            readonly axis: string;
            readonly delta: number;
        } & {})[];
    }[] | undefined;
}> & {
    fields: {
        rules: import("../../base/shape.js").Shape<readonly {
            pattern: string;
            deltas: readonly ({
                readonly axis: string;
                readonly delta: number;
            } & {})[];
        }[] | undefined>;
        links: import("../../base/shape.js").Shape<readonly ({
            readonly from: string;
            readonly ratio: number;
            readonly to: string;
        } & {})[] | undefined>;
        events: import("../../base/shape.js").Shape<readonly {
            on: "tool_error" | "tool_ok";
            deltas: readonly ({
                readonly axis: string;
                readonly delta: number;
            } & {})[];
        }[] | undefined>;
        combos: import("../../base/shape.js").Shape<readonly ({
            readonly text: string;
            readonly when: readonly (readonly [string, number])[];
        } & {})[] | undefined>;
        replace: import("../../base/shape.js").Shape<boolean | undefined>;
    };
};
/** Adds rules, links, events and combos. One that is given again, for the same axes, takes the old one's place. */
export declare function distill(defs: EmotionDefs, args: unknown): EmotionDefs;
/** For an import: keeps every entry that can be used, and says of each other one, by its place, why not. */
export declare function salvageDefs(written: unknown): {
    defs: EmotionDefs;
    refused: string[];
};
