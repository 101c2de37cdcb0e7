/**
 * The table of operations: each thing that a user or a program can ask, defined once. Slash commands, the page's
 * routes, the CLI, MCP and the model's tools each add their own spelling and presentation.
 * Every export of the files that are spread below is an operation.
 */
import * as agenda from './agenda.js'
import * as characters from './characters.js'
import * as emotions from './emotions.js'
import * as memory from './memory.js'
import { set } from './settings.js'

export const operations = { ...agenda, ...characters, ...emotions, ...memory, set }
