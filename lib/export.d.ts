import type { Companion } from './companion.js';
/** The text of the file. */
export declare function exportAll(companion: Companion): Promise<string>;
/** The exports of a role that lie in the state folder. Erasing the role must remove them. */
export declare function exportsOf(stateDir: string, id: string): Promise<string[]>;
/** Saves an export in the state folder, under a new name, and gives its path. */
export declare function saveExport(companion: Companion, stateDir: string): Promise<string>;
