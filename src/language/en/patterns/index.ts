/** Every pattern that reads English, by topic. */

export * from './list-agenda.js'
export * from './list-engine.js'
export * from './list-loop.js'
export * from './list-memory.js'
export * from './list-operations.js'
export * from './list-phone.js'
export * from './list-store.js'
export * from './list-text.js'
