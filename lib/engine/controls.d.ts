import { type Chat } from './chats.js';
import type { Control, Outcome } from './events.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
/** The chat is owed nothing more, but for a return that she has promised it. */
export declare function settled(state: State, chat: Chat, scene: Scene): State;
export declare function apply(state: State, event: Control, scene: Scene): State;
/** Takes back what her last reply's note and promise did, and owes that reply again. No turn is spent. */
export declare function redo(state: State, id: string, scene: Scene): Outcome<string | undefined>;
