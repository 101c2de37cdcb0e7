import { type Runtime } from './runtime.js';
export declare function registerPreset(runtime: Runtime): void;
