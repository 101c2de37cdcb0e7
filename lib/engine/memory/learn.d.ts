import type { Note } from '../../text/note.js';
import type { Reading } from '../../text/signals.js';
import type { Scene } from '../scene.js';
import { type Memory, type Undo } from './shape.js';
export declare function hearMemory(memory: Memory, text: string, reading: Reading, scene: Scene): Memory;
/** `said`: the user's message, which is kept as the milestone when the note marks one and does not say what. */
export declare function noteMemory(memory: Memory, note: Note, scene: Scene, said?: string): {
    memory: Memory;
    undo: Undo;
};
/** What was added or forgotten by other means since the note stays so. */
export declare function undoNote(memory: Memory, { added, changed, evicted, plans }: Undo): Memory;
