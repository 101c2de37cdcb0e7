export declare const bold: (text: string) => string;
export declare const dim: (text: string) => string;
export declare function printBubbles(name: string, bubbles: readonly string[], prefix?: string): void;
/** Set apart, because a notice is the program's and never her words. */
export declare function printNotices(notices?: readonly string[], prefix?: string): void;
