export declare const INSTRUCTIONS: string;
export interface Prompt {
    readonly listing: {
        readonly name: string;
        readonly description: string;
        readonly arguments: readonly object[];
    };
    text(given: unknown): string;
}
export declare const PROMPTS: readonly Prompt[];
