import { type ModelRequest, type Stream } from './host.js';
import type { LiveChat, Sending } from './live-chat.js';
import type { Runtime } from './runtime.js';
/** The guard's own requests, which come back through `llm/stream` and must pass it. */
export declare const retries: WeakSet<ModelRequest>;
export declare function guarded(runtime: Runtime, chat: LiveChat, reply: Sending, request: ModelRequest, next: () => Stream): Stream;
