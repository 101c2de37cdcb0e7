import type { Files } from './draft.js';
export declare const isText: (ending: string) => boolean;
/** Whether it can name a file, and nothing more than that, on every system. */
export declare const isFileName: (name: string) => boolean;
/** Whether a persona can have a file with this ending. */
export declare function isEnding(ending: string): boolean;
/** Throws what the loader would, before anything is saved. */
export declare function checkFiles(files: Files): void;
/** Paths by ending, the texts first. */
export declare function pathsOf(folder: string, id: string): Promise<Map<string, string>>;
export declare const readOwn: (path: string) => Promise<Buffer>;
/** The endings of `files` that are new to the folder, and the paths that saving them would replace. */
export declare function compare(folder: string, id: string, files: Files): Promise<{
    added: string[];
    replaced: string[];
}>;
/** A name's letters and digits, so that it can choose no path. */
export declare function idFor(name: string): string;
/**
 * The first of `name`, `name-2` and so on that is free, holds these very files, or may be replaced. The id of a
 * shipped persona is never given. `folders`: the user's first.
 */
export declare function placeFor(name: string, files: Files, folders: readonly string[], overwrite: boolean): Promise<string>;
/** The prose goes last: it is what makes a persona, so a running host never finds half of a new one. */
export declare function saveFiles(folder: string, id: string, files: Files): Promise<void>;
