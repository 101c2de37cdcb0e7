/** The stdio framing: one message a line. */
export declare const MAX_LINE_BYTES: number;
/** Gives `undefined` once for a line past the limit, as soon as that is known, and keeps none of it. */
export declare function linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string | undefined>;
