import type { Fault } from '../../text/review.js';
import type { Chat, Owed, Plan } from '../chats.js';
import type { Scene } from '../scene.js';
import { type Slot } from '../schedule/index.js';
import type { State } from '../state.js';
export interface Occasion {
    readonly owed: Owed;
    readonly plan: Plan;
    readonly slot: Slot;
    readonly careWords: readonly string[];
    /** What this chat has been told since its briefing. */
    readonly cued: Chat['cued'];
}
/** Also gives what the chat will have been told once it has this cue. */
export declare function cue(state: State, occasion: Occasion, scene: Scene): {
    text: string;
    cued: Chat['cued'];
};
export declare const workCue: (careWords: readonly string[], scene: Scene) => string;
export declare const redoCue: (scene: Scene) => string;
export declare const retryCue: (fault: Fault, scene: Scene) => string;
