/** Puts the days and parts of the day of an English question into Chinese, for rules that read only that. */
import type { TimePhrase } from '../../language/times.js'
import { scan } from './scan.js'

const PERIODS = { smallHours: '凌晨', morning: '早上', noon: '中午', afternoon: '下午', evening: '晚上' }

function chinese({ day, part, repeat, clock }: TimePhrase): string {
  const period = part ? PERIODS[part.period] : ''
  if (day?.kind === 'near') return `${'昨今明后'[day.days + 1]}天${period}`
  if (day?.kind !== 'weekday' && day?.kind !== 'weekend')
    return day || repeat || clock?.exact === false ? '某时' : period
  return `${['上', '', '下'][(day.weeks ?? 0) + 1]}周${day.kind === 'weekend' ? '末' : '一二三四五六日'[day.weekday]}`
}

/** Gives only its words of time. */
export const inChinese = (plain: string): string => scan(plain).map(chinese).join('')
