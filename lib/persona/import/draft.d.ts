/** Contents by what follows the id in the path: `.md`, `.json`, `.png`, `/stickers/困.png`. */
export type Files = ReadonlyMap<string, Buffer>;
export interface Draft {
    readonly name: string;
    readonly files: Files;
    readonly loreEntries: number;
    readonly taken: string[];
    readonly dropped: string[];
    readonly notes: string[];
}
/** One harmless line. The name is put wherever the prose says `{{char}}`. */
export declare const nameOf: (written: unknown) => string;
/** For a character that has no name. `fileName` may be a path of either system. */
export declare const nameOfFile: (fileName: string) => string;
export declare const filesOf: (prose: string, data: object) => Map<string, Buffer>;
