export { emotionDefsShape } from './definitions.js' // FORWARD
export { distill, editAxis } from './edits.js' // FORWARD
export { tryEmotions } from './levels.js' // FORWARD
