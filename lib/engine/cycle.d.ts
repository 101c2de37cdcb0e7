import type { Scene, Tone } from './scene.js';
export type Phase = 'period' | 'follicular' | 'ovulation' | 'luteal';
export declare const cycleShape: import("../base/shape.js").Shape<{
    readonly length: number;
    readonly words: {
        readonly easing: readonly string[];
        readonly follicular: readonly string[];
        readonly luteal: readonly string[];
        readonly ovulation: readonly string[];
        readonly period: readonly string[];
    } & {};
} & {
    readonly dayStart?: number | undefined;
}>;
export interface Body {
    readonly phase: Phase;
    /** Multiplies what a message costs her energy. */
    readonly drain: number;
    /** Multiply the weights of her tones. */
    readonly tones: Partial<Record<Tone, number>>;
    readonly words?: string;
}
/** `bornOn` is the date on which her state was created. `override` is a cycle taken over from an import. */
export declare function bodyAt(bornOn: string, { persona: { cycle }, settings, seed, date }: Scene, override?: {
    readonly firstDay: string;
    readonly length: number;
}): Body | undefined;
