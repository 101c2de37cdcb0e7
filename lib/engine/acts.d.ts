/** A persona's pool of small acts, and the pools that serve when it has none. */
import { type Infer, type Shape } from '../base/shape.js';
export declare const MOST_ACTS = 64;
declare const writtenShape: Shape<{
    readonly closeness: number;
    readonly id: string;
    readonly romance: boolean;
    readonly stage: number;
    readonly teases: boolean;
    readonly weight: number;
    readonly words: readonly string[];
} & {
    readonly cue?: string | undefined;
    readonly trait?: "earnest" | "energy" | "mild" | "play" | "quiet" | "temper" | undefined;
}> & {
    fields: {
        id: Shape<string>;
        cue: Shape<string | undefined>;
        stage: Shape<number>;
        trait: Shape<"earnest" | "energy" | "mild" | "play" | "quiet" | "temper" | undefined>;
        weight: Shape<number>;
        teases: Shape<boolean>;
        romance: Shape<boolean>;
        closeness: Shape<number>;
        words: Shape<readonly string[]>;
    };
};
export type Act = Infer<typeof writtenShape>;
export declare const actsShape: Shape<readonly ({
    readonly closeness: number;
    readonly id: string;
    readonly romance: boolean;
    readonly stage: number;
    readonly teases: boolean;
    readonly weight: number;
    readonly words: readonly string[];
} & {
    readonly cue?: string | undefined;
    readonly trait?: "earnest" | "energy" | "mild" | "play" | "quiet" | "temper" | undefined;
})[]>;
/** For a persona with no `acts`. They suit any kind of relationship. */
export declare const CHAT_ACTS: readonly ({
    readonly closeness: number;
    readonly id: string;
    readonly romance: boolean;
    readonly stage: number;
    readonly teases: boolean;
    readonly weight: number;
    readonly words: readonly string[];
} & {
    readonly cue?: string | undefined;
    readonly trait?: "earnest" | "energy" | "mild" | "play" | "quiet" | "temper" | undefined;
})[];
/** For a game character with no actions of its own. As cues, these would teach a model stage directions. */
export declare const GAME_ACTS: readonly ({
    readonly closeness: number;
    readonly id: string;
    readonly romance: boolean;
    readonly stage: number;
    readonly teases: boolean;
    readonly weight: number;
    readonly words: readonly string[];
} & {
    readonly cue?: string | undefined;
    readonly trait?: "earnest" | "energy" | "mild" | "play" | "quiet" | "temper" | undefined;
})[];
export {};
