import type { Companion } from './companion.js';
import { ImportConflict, type Imported } from './import/apply.js';
export { ImportConflict, type Imported };
export declare const MAX_IMPORT_BYTES: number;
export interface ImportOptions {
    readonly stateDir: string;
    /** Whose state it becomes. The default is the user of DSH. */
    readonly user?: string;
    readonly now?: () => number;
    /** The role in use, if a host has one open. Emotions go to it, and it sees what is imported at once. */
    readonly companion?: Companion;
    /** Replaces what is in the way, after saving a copy of it. */
    readonly overwrite?: boolean;
}
/** `fileName` is for messages, and names a card that has no name. It is never used as a path. */
export declare function importBytes(bytes: Uint8Array, fileName: string, options: ImportOptions): Promise<Imported>;
/** `path` as it was typed or pasted. */
export declare function importFile(path: string, options: ImportOptions): Promise<Imported>;
/** What to tell the user. A host adds its own way of switching to the role. */
export declare const importReport: ({ id, name, taken, dropped, notes }: Imported) => string;
