export { eraseInExports, exportsScrubber } from './export.js' // FORWARD
