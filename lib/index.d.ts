import type { HostContext } from './dsh/host.js';
export declare const name = "mianmian";
export declare const inject: string[];
export declare function apply(ctx: HostContext, config?: unknown): Promise<void>;
