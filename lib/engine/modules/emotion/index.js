/** Emotion axes that a persona or a user defines. */
export { emotionDefsShape } from './definitions.js';
export { distill, distillShape, editAxis, editAxisShape, salvageDefs } from './edits.js';
export { emotionsAt, emotionsShape, hearEmotions, nudgeEmotion, nudgeShape, setEmotions, toolEmotions, tryEmotions, } from './levels.js';
