/** The guard: whatever the model wrote becomes bubbles that a person could have typed, and the note it left. */
import { type Note } from '../note.js';
export { renderBubbles, splitRendered } from './render.js';
export interface TidyOptions {
    /** What she is called, to know a `名字：` prefix and narration about her. */
    readonly names?: readonly string[];
    /** The cue that the reply answers, to know an echo of it that has lost its brackets. */
    readonly cue?: string;
}
export interface Tidied {
    readonly bubbles: string[];
    readonly note?: Note;
}
export declare function tidyReply(text: string, { names, cue }?: TidyOptions): Tidied;
