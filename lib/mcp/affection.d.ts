import { type Tool } from './tool.js';
export declare const AFFECTION_TOOLS: readonly Tool[];
