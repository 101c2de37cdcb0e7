/** Time dividers, on the user's clock. */
import { DAY } from '../../base/time.js'
import { clockOf, locale } from '../language.js'

const midnight = (at: number): number => new Date(at).setHours(0, 0, 0, 0)

/** `20:14`, `昨天 20:14`, `星期二 20:14`, `1月12日 20:14`, and with the year once that differs. */
export function dividerText(at: number, now: number): string {
  const date = new Date(at)
  const clock = clockOf(at)
  const days = Math.round((midnight(now) - midnight(at)) / DAY)
  if (days === 0) return clock
  if (days === 1) return `${new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' }).format(-1, 'day')} ${clock}`
  const year = date.getFullYear() === new Date(now).getFullYear() ? undefined : 'numeric'
  const parts: Intl.DateTimeFormatOptions =
    days > 1 && days < 7 ? { weekday: 'long' } : { year, month: 'short', day: 'numeric' }
  return `${date.toLocaleDateString(locale(), parts)} ${clock}`
}
