import type { ModelRequest, Stream } from './host.js';
import type { Reply } from './live-chat.js';
import type { Runtime } from './runtime.js';
export declare const offlineAnswer: ({ owed }: Reply) => Stream;
/** For a request that is not her reply. */
export declare function offlineAside(runtime: Runtime, { purpose }: ModelRequest): Stream;
