/** Tells work from chat. People code in the same profile, and nothing of her may get in the way of that. */
import type { Signal } from '../text/signals.js';
import type { Chat } from './chats.js';
/** Whether the chat is work once this message is in it. */
export declare function isWork(chat: Chat, signals: readonly Signal[]): boolean;
