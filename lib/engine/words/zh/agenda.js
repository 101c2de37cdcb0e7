/** Chinese for reminders, promises, big days and texting first. */
export const agenda = {};
