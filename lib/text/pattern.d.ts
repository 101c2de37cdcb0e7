export declare const LONGEST_PATTERN = 500;
export interface Pattern {
    /** What a match may cost for each character of the text. */
    readonly size: number;
    /** Whether folded text holds a match that is not negated: 开心 is not found in 不开心. */
    test(folded: string): boolean;
}
/**
 * Accepts literals, alternation, groups, classes, anchors and unnested repeats. A match is never empty.
 * Throws an `InputError` that names a refused pattern and says why.
 */
export declare function compilePattern(source: string): Pattern;
