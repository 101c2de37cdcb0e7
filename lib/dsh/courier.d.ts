import type { Debt } from '../engine/owing.js';
import { type HostMessage } from './host.js';
import type { LiveChat, Reply } from './live-chat.js';
import type { Runtime } from './runtime.js';
/** The clock is read this often, since one long timer would be wrong after the machine has slept. */
export declare const POLL: number;
export declare const debtOf: (runtime: Runtime, chat: LiveChat) => Debt | undefined;
/** The milliseconds until the model is called. That is early by its own time, unless she is away or asleep. */
export declare function timeLeft(runtime: Runtime, chat: LiveChat, { kind, held, dueAt }: Debt): number;
/** Makes the reply the chat's current one, and gives the message that starts it. */
export declare function cueMessage(runtime: Runtime, chat: LiveChat, reply: Reply): HostMessage;
/** Composes and sends the chat's debt if it is due. `wanted` is asked again after every wait. */
export declare function deliver(runtime: Runtime, chat: LiveChat, send: 'steer' | 'followup', wanted: () => boolean): Promise<void>;
export declare function registerCourier(runtime: Runtime): void;
