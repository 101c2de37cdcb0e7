import { type Entry, type Revision } from './memory/index.js';
import { type Profile } from './profile.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
export interface Edited<R> {
    readonly state: State;
    readonly result: R;
}
/** Removes an entry, and every quotation of it that could reach a later cue. How she feels stays. */
export declare function forgetMemory(state: State, id: string): Edited<Entry>;
/** Rewords, tags, weighs or pins an entry, and gives it as it is now. */
export declare function reviseMemory(state: State, id: string, revision: Revision, scene: Scene): Edited<Entry>;
/** Sets the fields that are named; `null` or `undefined` clears one. */
export declare function setProfile(state: State, changes: unknown): Edited<Profile>;
/** Care begins as if the rules had seen the danger. Gives the help line, unless care had begun already. */
export declare function raiseAlarm(state: State, scene: Scene): Edited<string[]>;
/** For a chat that is switched off: it is owed nothing and is not texted first. Says whether a reply was dropped. */
export declare function leaveChat(state: State, id: string): Edited<boolean>;
