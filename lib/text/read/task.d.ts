/** `whole` is the folded message; `text` is its ends, without apostrophes. Neither holds links. */
export declare function isTask(whole: string, text: string): boolean;
export declare const mentionsWork: (text: string) => boolean;
