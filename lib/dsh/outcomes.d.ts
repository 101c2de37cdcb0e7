import type { Runtime } from './runtime.js';
export declare function registerOutcomes(runtime: Runtime): void;
