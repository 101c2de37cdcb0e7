export declare const NOTE_KINDS: readonly ['praise', 'care', 'confide', 'joy', 'milestone', 'slight', 'hurt', 'apology'];
export type NoteKind = (typeof NOTE_KINDS)[number];
export interface Note {
    readonly kind?: NoteKind;
    /** What is worth keeping about the user, each with other words for it. */
    readonly facts: readonly {
        readonly text: string;
        readonly aliases: readonly string[];
    }[];
    /** What she said about herself. */
    readonly own: readonly string[];
    readonly backInMinutes?: number;
    /** What the user is to be called. */
    readonly name?: string;
    /** The model has seen signs of danger that the rules may have missed. */
    readonly danger?: boolean;
}
/** Characters and counts, all well above what one reply has to note. What lies past them is left out. */
export declare const NOTE_LIMITS: {
    body: number;
    facts: number;
    own: number;
    text: number;
    aliases: number;
    alias: number;
    name: number;
    minutes: number;
};
/** Reads what it can and ignores the rest: a model's slip in one part must not lose the others. */
export declare function parseNote(body: string): Note;
export declare const isEmpty: ({ kind, facts, own, backInMinutes, name, danger }: Note) => boolean;
