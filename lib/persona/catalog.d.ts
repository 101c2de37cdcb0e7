export declare const DEFAULT_PERSONA = "default";
export interface PersonaSummary {
    readonly id: string;
    readonly name: string;
    readonly description?: string;
}
/** File names and ids compare alike on every disk. */
export declare const keyOf: (name: string) => string;
/** What some folders hold: by `keyOf` each name, its paths in the order of the folders. */
export type Index = ReadonlyMap<string, readonly string[]>;
export declare function indexOf(folders: readonly string[]): Promise<Index>;
/** `folders`: the user's first. */
export declare function listPersonas(folders: readonly string[]): Promise<PersonaSummary[]>;
/** The persona that has `typed` as its id or as an alias. */
export declare function findPersona(typed: string, folders: readonly string[]): Promise<string | undefined>;
/** As `findPersona`, but also by a name that only one has, and refusing with the list of those there are. */
export declare function resolvePersona(typed: string, folders: readonly string[]): Promise<string>;
