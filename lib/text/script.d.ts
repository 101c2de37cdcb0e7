/** One spelling for text that is to be matched, whichever Chinese script, width or letter case it was typed in. */
/** Traditional characters become Simplified ones. Every character keeps its index. */
export declare const simplify: (text: string) => string;
/** NFKC (so ，？！～… become , ? ! ~ ...), lower case, Simplified, and nothing invisible. */
export declare const fold: (text: string) => string;
