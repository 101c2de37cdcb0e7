export { attentionAt } from './state.js' // FORWARD
