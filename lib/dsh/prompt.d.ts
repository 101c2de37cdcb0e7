import type { Runtime } from './runtime.js';
export declare const SECTION_PREFIX = "mianmian:";
export declare function registerPrompt(runtime: Runtime): void;
