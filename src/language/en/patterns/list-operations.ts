export { choices, commands } from './commands.js'
