/** The agenda: the user's reminders, what she has promised, their big days, and times to keep quiet. */
export * from './firings.js'
export * from './items.js'
export * from './occasions.js'
export * from './rule.js'
export * from './state.js'
export * from './times.js'
