export { personaFolders, resolvePath } from './folders.js' // FORWARD
export type { Wanted } from './load.js' // FORWARD
export { checkedName, locate, PERSONA_FILE } from './load.js' // FORWARD
