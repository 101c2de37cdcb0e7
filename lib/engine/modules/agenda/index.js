/** Her agenda: what she has been asked to remind them of, what she has promised, their big days, and quiet. */
export { dueItems, fired, fires, firesAround, hearReturn, isRecent, quietAt, standing } from './items.js';
export * from './occasions.js';
export * from './shape.js';
export * from './times.js';
