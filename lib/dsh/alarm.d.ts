import type { LiveChat } from './live-chat.js';
import type { Runtime } from './runtime.js';
/** Never throws. The help line does not wait for her state to be saved. */
export declare function heedAlarm(runtime: Runtime, chat: LiveChat, text: string): void;
