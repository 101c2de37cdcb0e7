/** Bubbles as markdown for a host that shows one message, and back. No imports: the browser half bundles this file. */
/** Only a fenced block has more than one line. */
export declare const isCode: (bubble: string) => boolean;
export declare function renderBubbles(bubbles: readonly string[]): string;
/** The text's lines, except that a fenced block, closed or cut off, stays together as one piece of several lines. */
export declare function pieces(text: string): string[];
/** The inverse of `renderBubbles`. */
export declare const splitRendered: (text: string) => string[];
