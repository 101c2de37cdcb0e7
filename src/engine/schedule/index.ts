export { answersTo } from './answers.js' // FORWARD
export type { Slot } from './clock.js' // FORWARD
export { dayAt, sleepBetween, slotAt, timeline } from './clock.js' // FORWARD
export { DAY_KINDS, SLOTS } from './routine.js' // FORWARD
