/** Takes out tags with what they hide, and gives the bodies of the notes. Tags inside code are code. */
export declare function withoutTags(text: string): {
    text: string;
    notes: string[];
};
export declare function withoutEchoes(text: string, cue: string | undefined, notes: string[]): string;
