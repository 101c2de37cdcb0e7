import { type Tool } from './tool.js';
export declare const TURN_TOOLS: readonly Tool[];
