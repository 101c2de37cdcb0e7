/** Whether a word is denied by what stands just before it. */
/** Whether the word that starts at `index` of a folded text is negated. Two negations cancel: 不是不喜欢. */
export declare function isNegated(folded: string, index: number): boolean;
