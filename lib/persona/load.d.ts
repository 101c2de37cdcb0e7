import { type Persona, type PersonaData } from '../engine/persona.js';
import { type Prose } from './parse.js';
import { type Pictures } from './pictures.js';
export declare const CALENDAR_FILE = "calendar.json";
export interface Location {
    /** As `keyOf` gives it. */
    readonly id: string;
    /** Where its files may be. An earlier folder overrides a later one, file by file. */
    readonly folders: readonly string[];
    /** Where edits are saved: one of `folders`, if any. */
    readonly editable?: string;
    /** Where the user's calendar may be. */
    readonly stateDir?: string;
}
/** One part for each file, so that a broken one holds back only itself. */
export interface Parts {
    readonly prose: Prose;
    readonly data?: PersonaData;
    readonly emotions?: PersonaData['emotions'];
    readonly calendar?: Persona['calendar'];
    readonly pictures?: Pictures;
}
export declare function readCalendar(stateDir: string | undefined, earlier: Parts['calendar'], problems: string[]): Promise<Parts['calendar']>;
/** Each broken file is named in `problems`. Throws only if there is no prose to be had. */
export declare function readParts(location: Location, earlier: Parts | undefined, problems: string[]): Promise<Parts>;
export declare function assemble(id: string, parts: Parts): Persona;
/** `given`: the fields of `<id>.json`, and optionally `id` and `prose`. Without an id, the name serves as one. */
export declare function partsOf(given: unknown): {
    id: string;
    parts: Parts;
};
