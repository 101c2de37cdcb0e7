/** Room for a large imported lore book. */
export declare const MAX_FILE_BYTES: number;
/** The prose is sent with every request. The shipped personas have about a thousand characters. */
export declare const MAX_PROSE_LENGTH = 100000;
export declare const MAX_NAME_LENGTH = 60;
export interface Prose {
    /** The opening lines that are about the file and not for the model. */
    readonly header: string;
    readonly body: string;
    readonly name?: string;
    readonly description?: string;
}
export declare const readText: (file: string) => Promise<string>;
/** Reads `<id>.md`, which may open with `id:`, `name:` and `description:` lines, bare or between `---`. */
export declare function readProse(given: string): Prose;
