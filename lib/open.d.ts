import { Companion, type CompanionParts } from './companion.js';
import type { Settings } from './engine/settings.js';
export interface OpenOptions {
    readonly settings: () => Settings;
    /** An id or alias, the path of a `.md` or `.json` file, or an object with the JSON's fields, `id` and `prose`. */
    readonly persona?: string | object;
    /** In place of `persona`, any text: the persona with that id or alias, or else a neutral character of that name. */
    readonly character?: string;
    /** Any text. `default`, or none, is the user of DSH. */
    readonly user?: string;
    readonly now: () => number;
    /** Hears of a recovery, a broken edit or a failure to save, once each. The default is a process warning. */
    readonly warn?: (message: string) => void;
    /** Starts in spite of a broken persona file, if there is a version to fall back on. */
    readonly forgiving?: boolean;
}
export interface StateAddress {
    readonly stateDir: string;
    readonly user?: string;
    readonly character: string;
}
export declare const emitWarning: (message: string) => void;
/**
 * A path as people type or paste it: perhaps quoted, relative to `from`, or starting with `~`. Windows puts an unseen
 * mark before one that is copied from a file's properties.
 */
export declare function resolvePath(typed: string, from?: string): string;
/** Where personas are looked for, the user's folder first. */
export declare const personaFolders: (stateDir?: string) => string[];
/** For a host that needs the store's `problems` as well as the companion. */
export declare function openParts(options: OpenOptions): Promise<CompanionParts>;
/** Without a `stateDir` she lives in memory. With one, her state is on the disk from this moment. */
export declare function open(options: OpenOptions): Promise<Companion>;
/** The characters that a user has a state with. Each can be given to `open` as `character`. */
export declare function listStates({ stateDir, user }: Omit<StateAddress, 'character'>): Promise<string[]>;
export declare function hasState(address: StateAddress): Promise<boolean>;
/** Deletes a state with all its copies, and says whether there was one. Close its companion first. */
export declare function deleteState(address: StateAddress): Promise<boolean>;
