/** Her days: routine, calendar and what happens in them. All of it follows from seed, persona, time and `scene.days`. */
export { answersTo, keysOf } from './asking.js';
export { calendarShape } from './calendar-shape.js';
export { routineDate, sleepBetween, slotAt, timeline } from './clock.js';
export { dayAt, lowAt, occasions } from './day.js';
export { isMeal } from './facts.js';
export { FEED_DAYS, postsOf } from './feed.js';
export { lifeShape } from './life.js';
export { DAY_KINDS, routineShape, SLOTS } from './routine.js';
export { hurried, threadsAt } from './stories.js';
export { wishesAt } from './wishes.js';
