/** English for reminders, promises, big days and texting first. */
import type { Words } from '../zh/index.js'

export const agenda: Words['agenda'] = {}
