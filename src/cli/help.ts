export { columns } from './terminal.js' // FORWARD
