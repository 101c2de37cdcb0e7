import { type Index } from './catalog.js';
export type Album = 'stickers' | 'photos';
export interface Picture {
    /** A media type. SVG can hold scripts: show it only through `<img>`. */
    readonly type: string;
    readonly bytes: Uint8Array;
}
export interface Pictures extends Record<Album, ReadonlyMap<string, string>> {
    readonly avatar?: string;
    /** The folders in which a change alters the lists. */
    readonly folders: readonly string[];
}
export declare function findPictures(id: string, index: Index): Promise<Pictures>;
/** In any letter case and either script, as a model may write it. */
export declare const pictureNamed: (album: ReadonlyMap<string, string> | undefined, name: string) => string | undefined;
/** Nothing for a picture that has gone, cannot be read or is too large: the chat shows its words instead. */
export declare function readPicture(file: string | undefined): Promise<Picture | undefined>;
