/** The parts of a reply that no rule may touch, and a way to rewrite everything else. */
/** A backtick before a closing bracket is the brow of a face, as in (´ω`), and opens no code. */
export declare const INLINE_CODE: RegExp;
/** A picture, a sticker or a voice message, which may itself hold an emoticon such as [捂脸]. */
export declare const CHANNEL: RegExp;
export declare const covered: (text: string, pattern: RegExp) => string;
/** The text with its code, links and channel bubbles covered over. Positions stay as they were. */
export declare const shadow: (text: string) => string;
/** Like `replace` with a global pattern, but blind to literals. `found` is the real text under the match. */
export declare function rewrite(text: string, pattern: RegExp, replace: (found: string, match: RegExpExecArray) => string): string;
