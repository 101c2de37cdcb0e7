export { chatToWriteIn } from './chat-finder.js' // FORWARD
