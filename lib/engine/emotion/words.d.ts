import type { Scene } from '../scene.js';
import { type Emotions } from './levels.js';
/**
 * Empty while every axis is below 30. While she is `sore`, a mild pleasant feeling goes unsaid. The words are the
 * author's: the caller expands and defuses them.
 */
export declare function emotionWords(emotions: Emotions, scene: Scene, sore?: boolean): string;
