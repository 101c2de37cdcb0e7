export { authored } from './authored.js'
