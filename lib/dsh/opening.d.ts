import { type HostContext } from './host.js';
import { Runtime } from './runtime.js';
export type Part = (runtime: Runtime) => void;
/** Never rejects: the host must boot, with her or without. */
export declare function start(ctx: HostContext, config: unknown, parts: readonly Part[]): Promise<void>;
