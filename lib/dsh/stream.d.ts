import type { Runtime } from './runtime.js';
export declare function registerStream(runtime: Runtime): void;
