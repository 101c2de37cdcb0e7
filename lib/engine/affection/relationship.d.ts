/** What kind of bond a persona has with the user, and the stages that it goes through. */
import { type Infer } from '../../base/shape.js';
export declare const BASE_LIMIT = 100;
export declare const DYNAMICS_LIMIT = 50;
export declare const KINDS: readonly ['love', 'mentor', 'family', 'friend', 'rival'];
export declare const STAGES: readonly ['estranged', 'stranger', 'acquaintance', 'friend', 'close', 'devoted'];
export type Stage = (typeof STAGES)[number];
export declare const relationshipShape: import("../../base/shape.js").Shape<{
    readonly base: number;
    readonly dynamics: number;
    readonly kind: "family" | "friend" | "love" | "mentor" | "rival";
    readonly stages: {} & {
        readonly acquaintance?: string | undefined;
        readonly close?: string | undefined;
        readonly devoted?: string | undefined;
        readonly estranged?: string | undefined;
        readonly friend?: string | undefined;
        readonly stranger?: string | undefined;
    };
} & {
    readonly role?: string | undefined;
}> & {
    fields: {
        kind: import("../../base/shape.js").Shape<"family" | "friend" | "love" | "mentor" | "rival">;
        role: import("../../base/shape.js").Shape<string | undefined>;
        base: import("../../base/shape.js").Shape<number>;
        dynamics: import("../../base/shape.js").Shape<number>;
        stages: import("../../base/shape.js").Shape<{} & {
            readonly acquaintance?: string | undefined;
            readonly close?: string | undefined;
            readonly devoted?: string | undefined;
            readonly estranged?: string | undefined;
            readonly friend?: string | undefined;
            readonly stranger?: string | undefined;
        }>;
    };
};
export type Relationship = Infer<typeof relationshipShape>;
/** A minor gets a friend, whatever a love persona has written for itself. */
export declare function wordsForStage(stage: Stage, { kind, stages }: Relationship, minor: boolean): string;
export interface Lines {
    readonly base: number;
    readonly dynamics: number;
}
interface Standing extends Lines {
    /** What recent deeds have added up to. */
    readonly trend: number;
    /** The stage so far, if there is one, and when it last fell. */
    readonly stage?: Stage;
    readonly fellAt?: number;
}
export declare function stageOf({ base, dynamics, trend, stage: held, fellAt }: Standing, now: number): Stage;
export {};
