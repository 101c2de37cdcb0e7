/** Emotion axes that a persona or a user defines. */
export { type Axis, type EmotionDefs, emotionDefsShape } from './definitions.js'
export * from './edits.js'
export * from './levels.js'
