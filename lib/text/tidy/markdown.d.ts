/** Comes before stage directions are looked for, since a link's brackets and a bullet's asterisk are not theirs. */
export declare function withoutLayout(text: string): string;
export declare function withoutEmphasis(text: string): string;
