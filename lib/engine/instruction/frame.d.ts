import type { Scene } from '../scene.js';
/** Opens every real cue. Only the standing section and the cues carry it, so typed text cannot pass for one. */
export declare function markOf({ seed }: Scene): string;
export type Part = string | false | undefined;
export declare const joined: (parts: readonly Part[], separator: string) => string;
export declare const framed: (parts: readonly Part[], scene: Scene) => string;
/** Expands the two macros of persona text. Never give it the user's text, whose braces stay as typed. */
export declare const expand: (text: string, scene: Scene, user?: string) => string;
