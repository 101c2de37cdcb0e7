/** Emotion axes that a persona or a user defines. */
export { type Axis, type EmotionDefs, emotionDefsShape } from './definitions.js'
export { distill, distillShape, editAxis, editAxisShape, salvageDefs } from './edits.js'
export {
  type Emotion,
  type Emotions,
  emotionsAt,
  emotionsShape,
  hearEmotions,
  nudgeEmotion,
  nudgeShape,
  setEmotions,
  toolEmotions,
  tryEmotions,
} from './levels.js'
