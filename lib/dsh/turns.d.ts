import type { Runtime } from './runtime.js';
export declare function registerTurns(runtime: Runtime): void;
