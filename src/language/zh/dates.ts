/** Chinese for a date, which is given as `YYYY-MM-DD`. */

/** From Sunday. */
export const WEEKDAYS = '日一二三四五六'

export const dates = {
  /** `3月2日` */
  date: (date: string): string => `${Number(date.slice(5, 7))}月${Number(date.slice(8))}日`,
  /** `周一` */
  weekday: (date: string): string => `周${WEEKDAYS[new Date(date).getUTCDay()]}`,
}
