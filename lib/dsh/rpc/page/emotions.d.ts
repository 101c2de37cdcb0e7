import { type EmotionDefs } from '../../../engine/emotion/index.js';
export declare const emotionEndpoints: {
    'page.emotions': import("../endpoint.js").Endpoint<{} & {}, EmotionDefs>;
    'page.addAxis': import("../endpoint.js").Endpoint<{
        readonly axis: {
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
        };
    } & {} & {
        readonly role: string;
    }, EmotionDefs>;
    'page.editAxis': import("../endpoint.js").Endpoint<{
        readonly axis: {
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
        };
    } & {} & {
        readonly role: string;
    }, EmotionDefs>;
    /** Puts `now` in the place of `was`; either may be missing. Others may have edited the list, so no index is used. */
    'page.editEntry': import("../endpoint.js").Endpoint<{
        readonly part: "combos" | "events" | "links" | "rules";
    } & {
        readonly now?: object | undefined;
        readonly was?: object | undefined;
    } & {
        readonly role: string;
    }, EmotionDefs>;
    /** What a message would do to her emotions now. Nothing changes. */
    'page.try': import("../endpoint.js").Endpoint<{
        readonly text: string;
    } & {}, {
        rules: readonly {
            pattern: string;
            deltas: readonly ({
                readonly axis: string;
                readonly delta: number;
            } & {})[];
        }[];
        moves: {
            axis: string;
            from: number;
            to: number;
        }[];
    }>;
};
