import type { NoteKind } from '../../text/note.js';
import type { Reading } from '../../text/signals.js';
import type { Scene } from '../scene.js';
import { type Affection, type Deed, type Today } from './slice.js';
export declare const aggrieved: (affection: Today, by: number, grievance: {
    deed: Deed;
    what: string;
}) => Today;
export interface Hearing {
    /** The message opens a conversation, `gap` milliseconds after the one before. */
    readonly opens: boolean;
    readonly gap: number;
    readonly pushed: boolean;
    readonly inCare: boolean;
    readonly minor: boolean;
}
export declare function hearAffection(affection: Affection, reading: Reading, hearing: Hearing, scene: Scene): Affection;
/** For a user who asks her to forget: drops the moments and trigger words whose event is, or is part of, `text`. */
export declare function forgetMoments(affection: Affection, text: string): Affection;
/** The model's reading of a turn that the rules have already heard: it adds only what they missed. */
export declare function noteAffection(affection: Affection, kind: NoteKind, what: string, scene: Scene): Affection;
/** Something that happened in a game, from -1 (dreadful) to 1 (wonderful). */
export declare function feelEvent(affection: Affection, event: string, valence: number, scene: Scene): Affection;
