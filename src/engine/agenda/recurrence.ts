/** The arithmetic of a rule, on a wall clock with no zone: at which minutes it falls on a given day. */
import { lunarDay, lunarMonthOf, type Month } from '../../base/lunar.js'
import { memo } from '../../base/memo.js'
import { DAY, DAY_MINUTES, dayOf, minuteOf, type Wall, weekdayOn } from '../../base/time.js'
import type { Weekday } from '../../language/recurrence.js'
import { isSubDaily, type Rule } from './rule.js'

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index)

const solarDay = (year: number, month: number): number => Date.UTC(year, month - 1) / DAY

const solarMonthOf = memo(20_000, (day: number): Month => {
  const date = new Date(day * DAY)
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1]
  const first = solarDay(year, month)
  return { year, month, serial: year * 12 + month, first, length: solarDay(year, month + 1) - first }
})

const monthOf = ({ RSCALE }: Rule, day: number): Month | undefined =>
  RSCALE === 'CHINESE' ? lunarMonthOf(day) : solarMonthOf(day)

/** A run of days. `serial` counts up by one from each to the next. */
type Period = Pick<Month, 'serial' | 'first' | 'length'>

function periodOf(rule: Rule, day: number, month: Month): Period {
  if (rule.FREQ === 'MONTHLY') return month
  if (rule.FREQ === 'WEEKLY') {
    const first = day - weekdayOn(day - (rule.WKST ?? 1))
    return { serial: Math.floor(first / 7), first, length: 7 }
  }
  if (rule.FREQ !== 'YEARLY') return { serial: day, first: day, length: 1 }
  const [first = day, next = first + 385] = [month.year, month.year + 1].map((year) =>
    rule.RSCALE === 'CHINESE' ? lunarDay(year, 1, 1) : solarDay(year, 1),
  )
  return { serial: month.year, first, length: next - first }
}

/** The rule with the days that it leaves to its start spelt out. */
export function withImpliedDays(rule: Rule, start: Wall): Rule {
  const day = dayOf(start)
  const month = monthOf(rule, day)
  if (rule.BYDAY || rule.BYMONTHDAY || (rule['X-DAYS'] && rule.BYSETPOS) || !month) return rule
  if (rule.FREQ === 'WEEKLY') return { ...rule, BYDAY: [{ day: weekdayOn(day) }] }
  const BYMONTHDAY = [day - month.first + 1]
  if (rule.FREQ === 'YEARLY') return { BYMONTH: [month.month], ...rule, BYMONTHDAY }
  return rule.FREQ === 'MONTHLY' ? { ...rule, BYMONTHDAY } : rule
}

/** The minutes of a day that it falls on, in order. Only an hourly or minutely rule has different ones on different days. */
export function minutesOn(rule: Rule, start: Wall, day: number): number[] {
  const { FREQ, INTERVAL = 1 } = rule
  const unit = FREQ === 'HOURLY' ? 60 : 1
  const hours = rule.BYHOUR ?? (isSubDaily(rule) ? upTo(24) : [Math.floor(minuteOf(start) / 60)])
  const minutes = rule.BYMINUTE ?? (FREQ === 'MINUTELY' ? upTo(60) : [minuteOf(start) % 60])
  const isOnStep = (minute: number): boolean =>
    !isSubDaily(rule) || (Math.floor((day * DAY_MINUTES + minute) / unit) - Math.floor(start / unit)) % INTERVAL === 0
  const all = new Set(hours.flatMap((hour) => minutes.map((minute) => hour * 60 + minute)))
  return [...all].filter(isOnStep).sort((a, b) => a - b)
}

function passesFilters(rule: Rule, day: number, isWorkday: (day: number) => boolean): boolean {
  const month = monthOf(rule, day)
  if (!month) return false
  const backward = rule.SKIP === 'BACKWARD'
  const date = day - month.first + 1
  const isMonth = (named: number): boolean =>
    named === month.month || (backward && Math.floor(named) === month.month && named !== month.leap)
  const isDate = (named: number): boolean =>
    date === (named < 0 ? month.length + 1 + named : backward ? Math.min(named, month.length) : named)
  function isWeekday({ day: named, nth }: Weekday, within: Period): boolean {
    const place =
      (nth ?? 0) > 0 ? Math.floor((day - within.first) / 7) + 1 : Math.floor((day - within.first - within.length) / 7)
    return named === weekdayOn(day) && (!nth || nth === place)
  }
  return (
    (rule.BYMONTH?.some(isMonth) ?? true) &&
    (rule.BYMONTHDAY?.some(isDate) ?? true) &&
    (rule.BYDAY?.some((named) => isWeekday(named, rule.BYMONTH ? month : periodOf(rule, day, month))) ?? true) &&
    (!rule['X-DAYS'] || isWorkday(day) === (rule['X-DAYS'] === 'WORK'))
  )
}

/** Gives the function that lists the times of one day, by its number. `COUNT` and `UNTIL` are the caller's to apply. */
export function recurrence(given: Rule, start: Wall, isWorkday: (day: number) => boolean): (day: number) => Wall[] {
  const rule = withImpliedDays(given, start)
  const { INTERVAL = 1, BYSETPOS } = rule
  const startMonth = monthOf(rule, dayOf(start))
  if (!startMonth) return () => []
  const startsIn = periodOf(rule, dayOf(start), startMonth).serial
  // The minutes of an hourly or minutely rule come round again after `INTERVAL` days.
  const cachedMinutes = memo(DAY_MINUTES, (day: number) => minutesOn(rule, start, day))
  const timesOn = (day: number): Wall[] =>
    passesFilters(rule, day, isWorkday)
      ? cachedMinutes(isSubDaily(rule) ? day % INTERVAL : 0).map((minute) => day * DAY_MINUTES + minute)
      : []
  let picked = { serial: Number.NaN, times: [] as Wall[] }

  return (day) => {
    const month = monthOf(rule, day)
    if (!month || day < dayOf(start)) return []
    const { serial, first, length } = periodOf(rule, day, month)
    if (!isSubDaily(rule) && (serial - startsIn) % INTERVAL !== 0) return []
    if (BYSETPOS && picked.serial !== serial) {
      const all = upTo(length).flatMap((ahead) => timesOn(first + ahead))
      picked = { serial, times: BYSETPOS.flatMap((place) => all.at(place > 0 ? place - 1 : place) ?? []) }
    }
    return (BYSETPOS ? picked.times : timesOn(day)).filter((time) => time >= start && dayOf(time) === day)
  }
}
