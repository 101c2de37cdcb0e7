/** Her days: routine, calendar and what happens in them. All of it is a function of seed, persona and time. */
export { factsAbout } from './asking.js'
export { type Calendar, calendarShape } from './calendar-shape.js'
export { type Slot, sleepBetween, slotAt, timeline } from './clock.js'
export { type Day, dayAt, occasions } from './day.js'
export { lifeShape } from './life.js'
export { DAY_KINDS, type DayKind, routineShape, SLOTS, type SlotId } from './routine.js'
