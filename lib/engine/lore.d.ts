import type { Scene } from './scene.js';
export declare const loreShape: import("../base/shape.js").Shape<readonly ({
    readonly constant: boolean;
    readonly content: string;
    readonly keys: readonly string[];
    readonly order: number;
    readonly secondaryKeys: readonly string[];
} & {})[]>;
/** As much of an entry's start as one cue can hold. */
export declare const fitForCue: (content: string) => string;
/** The entries for a folded message, leaving out those that the chat has been `told` since its briefing. */
export declare function loreFor(message: string, told: readonly number[], scene: Scene): {
    index: number;
    content: string;
}[];
