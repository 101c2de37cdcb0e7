import type { Outcome, Replied, Verdict } from './events.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
export declare const soundsAlarm: (text: string) => boolean;
/** The model's alarm counts whatever becomes of its words: in work, in a reply that is asked for again, or too late. */
export declare function send(state: State, event: Replied, scene: Scene): Outcome<Verdict>;
