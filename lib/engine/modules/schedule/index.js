/** Her days: routine, calendar and what happens in them. All of it is a function of seed, persona and time. */
export { factsAbout } from './asking.js';
export { calendarShape } from './calendar.js';
export { sleepBetween, slotAt, timeline } from './clock.js';
export { dayAt, occasions } from './day.js';
export { lifeShape } from './life.js';
export { DAY_KINDS, routineShape, SLOTS } from './routine.js';
