import type { Scene } from '../scene.js';
/** An answer in her own words. `keys` stand for what it gives away. */
export interface Answer {
    readonly words: string;
    readonly keys: readonly number[];
}
/** How a past date is named from today; nothing for today itself. */
export declare function agoWords(date: string, scene: Scene): string;
export declare function answersTo(text: string, scene: Scene): readonly Answer[];
/** What she must keep to in answering a folded message. Nothing is given before its hour. */
export declare const factsAbout: (text: string, scene: Scene) => string[];
