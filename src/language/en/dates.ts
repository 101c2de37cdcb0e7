/** English for a date, which is given as `YYYY-MM-DD`. */
import type { dates as zh } from '../zh/dates.js'

export const MONTHS = 'January February March April May June July August September October November December'.split(' ')
export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']

export const dates: typeof zh = {
  date: (date) => `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]}`,
  weekday: (date) => `${WEEKDAYS[new Date(date).getUTCDay()]}`,
}
