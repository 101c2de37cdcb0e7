/** Her agenda: what she has been asked to remind them of, what she has promised, their big days, and quiet. */
export { dueItems, ended, fired, quietAt, standing, without } from './items.js';
export { bigToday, checkInWord, goodnightWord, happenings, hearGoodnight, hearOutcome, idOf, isBusy, offered, weeklyWord, wordForTheirDay, } from './occasions.js';
export { firesAround, takeReply } from './replies.js';
export { hearRequests } from './requests.js';
export * from './shape.js';
export { nextAt, theirTime } from './times.js';
