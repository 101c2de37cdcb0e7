export interface Theme {
    readonly words: string;
    readonly weight: number;
}
/** A stretch is weighed only around one of these. */
export declare const GRAVE: readonly Theme[];
export declare const LESSER: readonly Theme[];
