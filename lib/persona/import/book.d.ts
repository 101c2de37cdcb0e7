import type { PersonaData } from '../../engine/persona.js';
type Entry = PersonaData['lore'][number];
export interface Book {
    readonly lore: Entry[];
    /** Constant entries that are too long for a cue. Many cards keep the character itself in these. */
    readonly prose: string[];
    /** How many of the card's entries are in either. */
    readonly count: number;
    readonly dropped: string[];
}
/** `tidy` turns the card's text into ours. */
export declare function readBook(book: unknown, name: string, tidy: (text: string) => string): Book;
export {};
