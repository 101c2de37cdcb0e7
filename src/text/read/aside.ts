export { reminderIn } from './work-reminder.js' // FORWARD
