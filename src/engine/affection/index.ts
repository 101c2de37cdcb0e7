export { dropQuotes as unquoted } from './deeds.js' // FORWARD
