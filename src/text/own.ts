export { onlyTakesBack, ownWords } from './read/own-words.js' // FORWARD
