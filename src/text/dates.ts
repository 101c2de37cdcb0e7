export { readWhen } from './time/days.js' // FORWARD
export type { When } from './time/days.js' // FORWARD
export { aligned, withoutDays, withoutHours, withoutLiterals } from './time/scan.js' // FORWARD
