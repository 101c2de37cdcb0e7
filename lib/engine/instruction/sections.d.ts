import type { Scene } from '../scene.js';
import type { State } from '../state.js';
/** The stickers that every persona has. */
export declare const STICKERS: readonly ['开心', '大笑', '害羞', '生气', '委屈', '无语', '困', '抱抱', '疑问', '好的'];
export declare function personaSection(state: State, scene: Scene): string;
export declare function standingSection(state: State, scene: Scene): string;
