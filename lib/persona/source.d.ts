import type { Persona } from '../engine/persona.js';
import { type Location, type Parts } from './load.js';
import { type Album, type Picture } from './pictures.js';
export interface PersonaSource {
    /** The same object until something in it changes. */
    readonly persona: Persona;
    /** The files that are broken now, each with the reason. */
    readonly problems: readonly string[];
    /** Reads the files again. Never rejects: for a broken file, the last good version stays. */
    reload(): Promise<void>;
    /** Checks the prose, saves it as the user's `<id>.md`, and resolves once it is in effect. */
    saveProse(prose: string): Promise<void>;
    /** The same for the emotion definitions and `<id>.emotions.json`. */
    saveEmotions(definitions: unknown): Promise<void>;
    /** `name` is one of `persona.stickers` or `persona.photos`. */
    picture(album: Album, name: string): Promise<Picture | undefined>;
    avatar(): Promise<Picture | undefined>;
    close(): void;
}
export interface SourceOptions {
    readonly watch?: boolean;
    /** Starts in spite of a broken file, from the one that it overrides or from defaults. */
    readonly forgiving?: boolean;
    readonly warn?: (message: string) => void;
}
/** `given` stands in for the files of a persona that has none. Unless `forgiving`, a broken file is refused. */
export declare function openSource(location: Location, options?: SourceOptions, given?: Parts): Promise<PersonaSource>;
