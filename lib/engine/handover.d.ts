/** What passes from one role to the next, because it belongs to the user or their chats and not to a character. */
import { type Owed } from './chats.js';
import type { Edited } from './edits.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
export interface Unanswered {
    readonly chat: string;
    readonly owed: Owed;
}
/** A chat that is work stays work, and neither care nor the knowledge that the user is a minor is lifted. */
export declare function succeed(state: State, earlier: State): State;
/**
 * Calls off whatever the role was going to send, and gives the replies among it. A turn that its host is answering
 * without a wait is left to finish, since nothing would deliver it later.
 */
export declare function stepDown(state: State, scene: Scene): Edited<Unanswered[]>;
/** Owes those replies at once. The messages have been heard already, so they spend no turn and leave no memory. */
export declare function takeOn(state: State, unanswered: readonly Unanswered[], scene: Scene): State;
