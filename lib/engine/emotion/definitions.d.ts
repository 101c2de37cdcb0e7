/** Emotion axes and what moves them, as a persona or a user writes them. The engine has none of its own. */
import { type Infer, type Shape } from '../../base/shape.js';
import { type Pattern } from '../../text/pattern.js';
export declare const MOST: {
    axes: number;
    rules: number;
    events: number;
    links: number;
    combos: number;
};
export declare const keyShape: Shape<string>;
/** Each may be left out. */
export declare const axisFields: {
    zh: Shape<string | undefined>;
    tag: Shape<string | undefined>;
    polarity: Shape<"neg" | "neutral" | "pos" | undefined>;
    value: Shape<number | undefined>;
    rate: Shape<number | undefined>;
    decay: Shape<number | undefined>;
    floor: Shape<number | undefined>;
    ceil: Shape<number | undefined>;
    tags: Shape<readonly string[] | undefined>;
    stages: Shape<readonly string[] | undefined>;
};
declare const moveShape: Shape<{
    readonly axis: string;
    readonly delta: number;
} & {}> & {
    fields: {
        axis: Shape<string>;
        delta: Shape<number>;
    };
};
export type Move = Infer<typeof moveShape>;
export declare function patternOf(source: string): Pattern;
export declare const parts: {
    axes: Shape<readonly {
        key: string;
        zh: string;
        tag: string;
        polarity: "neg" | "neutral" | "pos";
        value: number;
        rate: number;
        decay: number;
        floor: number;
        ceil: number;
        tags: readonly string[];
        stages: readonly string[];
    }[]>;
    rules: Shape<readonly {
        pattern: string;
        deltas: readonly ({
            readonly axis: string;
            readonly delta: number;
        } & {})[];
    }[]>;
    events: Shape<readonly {
        on: "tool_error" | "tool_ok";
        deltas: readonly ({
            readonly axis: string;
            readonly delta: number;
        } & {})[];
    }[]>;
    links: Shape<readonly ({
        readonly from: string;
        readonly ratio: number;
        readonly to: string;
    } & {})[]>;
    combos: Shape<readonly ({
        readonly text: string;
        readonly when: readonly (readonly [string, number])[];
    } & {})[]>;
};
declare const writtenShape: Shape<{
    readonly axes: readonly {
        key: string;
        zh: string;
        tag: string;
        polarity: "neg" | "neutral" | "pos";
        value: number;
        rate: number;
        decay: number;
        floor: number;
        ceil: number;
        tags: readonly string[];
        stages: readonly string[];
    }[];
    readonly combos: readonly ({
        readonly text: string;
        readonly when: readonly (readonly [string, number])[];
    } & {})[];
    readonly events: readonly {
        on: "tool_error" | "tool_ok";
        deltas: readonly ({
            readonly axis: string;
            readonly delta: number;
        } & {})[];
    }[];
    readonly links: readonly ({
        readonly from: string;
        readonly ratio: number;
        readonly to: string;
    } & {})[];
    readonly rules: readonly {
        pattern: string;
        deltas: readonly ({
            readonly axis: string;
            readonly delta: number;
        } & {})[];
    }[];
} & {
    readonly version?: number | undefined;
}> & {
    fields: {
        version: Shape<number | undefined>;
        axes: Shape<readonly {
            key: string;
            zh: string;
            tag: string;
            polarity: "neg" | "neutral" | "pos";
            value: number;
            rate: number;
            decay: number;
            floor: number;
            ceil: number;
            tags: readonly string[];
            stages: readonly string[];
        }[]>;
        rules: Shape<readonly {
            pattern: string;
            deltas: readonly ({
                readonly axis: string;
                readonly delta: number;
            } & {})[];
        }[]>;
        events: Shape<readonly {
            on: "tool_error" | "tool_ok";
            deltas: readonly ({
                readonly axis: string;
                readonly delta: number;
            } & {})[];
        }[]>;
        links: Shape<readonly ({
            readonly from: string;
            readonly ratio: number;
            readonly to: string;
        } & {})[]>;
        combos: Shape<readonly ({
            readonly text: string;
            readonly when: readonly (readonly [string, number])[];
        } & {})[]>;
    };
};
export type EmotionDefs = Omit<Infer<typeof writtenShape>, 'version'>;
export type Axis = EmotionDefs['axes'][number];
/** By its key or its Chinese name, in any letter case or script. */
export declare function findAxis(axes: readonly Axis[], written: string): Axis | undefined;
export declare function axisNamed(axes: readonly Axis[], written: string, path: string): Axis;
/** Checks what refers to what, and spells every reference as its axis does. */
export declare function resolved({ axes, rules, events, links, combos }: EmotionDefs, path?: string): EmotionDefs;
/** What it gives can be saved as JSON and read again. */
export declare const emotionDefsShape: Shape<EmotionDefs>;
export {};
