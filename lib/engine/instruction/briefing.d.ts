import type { Chat } from '../chats.js';
import type { Scene } from '../scene.js';
import type { State } from '../state.js';
/** With `plain` delivery the last cue is replaced rather than kept, so each must stand alone. */
export declare const needsBriefing: (state: State, { cued }: Chat, scene: Scene) => boolean;
export declare function briefing(state: State, answering: string, scene: Scene): string;
