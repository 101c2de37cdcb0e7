import type { Reading } from '../text/signals.js';
import { type Chat, type Owed, type Plan } from './chats.js';
import type { Composition, Message, Outcome, Receipt } from './events.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
/** Enters a message that she has heard. It replaces whatever that chat was owed, and takes over its messages. */
export declare function owe(state: State, event: Message, reading: Reading, work: boolean, scene: Scene): Outcome<Pick<Receipt, 'id' | 'action' | 'dueAt'>>;
/** A message of her own is checked again at the moment of sending. */
export declare const isCalledOff: (state: State, owed: Owed, scene: Scene) => boolean;
/** How she comes back, if this reply is her first since leaving. */
export declare function backWords(state: State, { owed, promised }: Chat, scene: Scene): string | undefined;
/** Writes the cue for a plan, and keeps it so that asking again gives the same. */
export declare function drafted(state: State, { chat, owed, plan, care }: {
    chat: Chat;
    owed: Owed;
    plan?: Plan;
    care: readonly string[];
}, scene: Scene): Outcome<Composition>;
export declare const sections: (state: State, scene: Scene) => Pick<Composition, 'persona' | 'standing'>;
export declare const composed: (state: State, owed: Owed | undefined, scene: Scene) => Composition;
export type Debt = Pick<Owed, 'id' | 'kind' | 'dueAt' | 'held'> & {
    readonly chat: string;
};
/** What a host must deliver, and when. Work is not listed: the host answers it in its own turn. */
export declare function debts(state: State, scene: Scene): Debt[];
