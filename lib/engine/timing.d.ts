/** When she answers a message, if at all. */
import type { Dice } from '../base/random.js';
import type { Owed } from './chats.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
export type Timing = Pick<Owed, 'dueAt' | 'held' | 'woken'>;
interface Arrival {
    /** The burst so far, this message included. */
    readonly burst: Pick<Owed, 'signals' | 'length' | 'count'>;
    /** The reply that was already owed for its earlier messages. */
    readonly earlier?: Owed;
    readonly urgent: boolean;
    readonly pushed: boolean;
}
/** Undefined means that she leaves it unanswered. */
export declare function timing(state: State, arrival: Arrival, scene: Scene, dice: Dice): Timing | undefined;
export {};
