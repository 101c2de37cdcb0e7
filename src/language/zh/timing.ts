/** Chinese for a schedule, and for what can be wrong with one. */
import type { RuleDays } from '../recurrence.js'

import { WEEKDAYS } from './dates.js'

const DIGITS = '十一二三四五六七八九'
const UNITS = { MINUTELY: '分钟', HOURLY: '小时', DAILY: '天', WEEKLY: '周', MONTHLY: '月', YEARLY: '年' }

const list = (parts: readonly string[]): string => parts.join('、')
const length = (minutes: number): string => (minutes % 60 ? `${minutes}分钟` : `${minutes / 60}小时`)
const place = (nth: number, unit = '个'): string =>
  nth === -1 ? `最后一${unit}` : `${nth < 0 ? '倒数' : ''}第${Math.abs(nth)}${unit}`

function month(number: number, lunar: boolean): string {
  const name = ['正', ...DIGITS.slice(2), '十', '冬', '腊'][Math.floor(number) - 1]
  return lunar ? `${number % 1 ? '闰' : ''}${name}月` : `${number}月`
}

function date(number: number, lunar: boolean): string {
  if (number < 0) return place(number, '天')
  if (!lunar) return `${number}号`
  return (
    (number <= 10 ? '初' : number % 10 ? '十廿卅'[Math.floor(number / 10) - 1] : DIGITS[number / 10]) +
    DIGITS.charAt(number % 10)
  )
}

function weekdays({ BYDAY = [] }: RuleDays): string {
  const plain = [1, 2, 3, 4, 5, 6, 0].flatMap((day) =>
    BYDAY.some((each) => each.day === day && !each.nth) ? WEEKDAYS.charAt(day) : [],
  )
  const counted = BYDAY.flatMap(({ day, nth }) => (nth ? `${place(nth)}周${WEEKDAYS[day]}` : []))
  return list([...(plain.length > 0 ? [`周${plain.join('').replace(/^一二三四五$/, '一至五')}`] : []), ...counted])
}

function days(rule: RuleDays, inChina: boolean): string {
  const { FREQ, INTERVAL = 1, BYMONTH = [], BYMONTHDAY = [], BYSETPOS = [] } = rule
  const lunar = rule.RSCALE === 'CHINESE'
  const months = list(BYMONTH.map((each) => month(each, lunar)))
  const named = [list(BYMONTHDAY.map((each) => date(each, lunar))), weekdays(rule)].filter(Boolean).join('且是')
  const kind = rule['X-DAYS'] && { WORK: '工作日', OFF: '休息日' }[rule['X-DAYS']]
  const picked = list(BYSETPOS.map((each) => place(each)))
  const every =
    INTERVAL > 1 ? `每${INTERVAL}${FREQ === 'MONTHLY' ? '个' : ''}${UNITS[FREQ]}${named && '的'}` : `每${UNITS[FREQ]}`
  const which = picked ? `${named && `${named}中的`}${picked}${kind ?? ''}` : named
  const isKindAlone = kind && every === '每天' && !named
  const said = isKindAlone
    ? `每个${kind}`
    : `${every}${FREQ === 'YEARLY' ? months : ''}${which}`.replace(/^每[天周]周/, '每周')
  const notes = [
    FREQ !== 'YEARLY' && months && `只在${months}`,
    kind && !isKindAlone && !picked && `只在${kind}`,
    kind && (inChina ? '按节假日和调休' : '不看节假日'),
    BYMONTHDAY.some((each) => each > (lunar ? 29 : 28)) &&
      (rule.SKIP === 'BACKWARD' ? '没有这天就在月底' : '没有这天就跳过'),
  ].filter(Boolean)
  return `${lunar ? '农历' : ''}${said}${notes.length > 0 ? `（${notes.join('，')}）` : ''}`
}

/** What a field of each kind should hold. */
export const timeFormats = {
  clock: ' 00:00 到 23:59 的时刻',
  hours: ' 23:00-08:00 这样的时段',
  date: ' 2027-03-02 这样的日期',
  stamp: ' 2027-03-02T21:00 这样不带时区的时间',
  zone: ' Asia/Shanghai、北京或 UTC+8 这样的时区',
}

export const timing = {
  /** The days of a rule that is at most daily, with nothing left to its start. */
  days,
  list,
  groups: (parts: readonly string[]): string => parts.join('，'),
  stepping: (minutes: number, first: string, last: string): string => `${first}至${last}每${length(minutes)}`,
  drifting: (days: string, minutes: number): string => `${days === '每天' ? '' : days}每隔${length(minutes)}`,
  withinHours: (hours: readonly number[]): string => `（只在${list(hours.map(String))}点）`,
  aside: (text: string): string => text && `（${text}）`,
  range: (from: string, to: string): string => `${from}至${to}`,

  terms: (parts: readonly string[]): string => parts.map((part) => `，${part}`).join(''),
  from: (days: string): string => `从${days}起`,
  until: (day: string): string => `到${day}为止`,
  except: (days: string): string => `${days}除外`,
  instead: (days: string, times: string): string => `${days}改到${times}`,
  again: (minutes: number): string => `没确认就每${length(minutes)}再催，最多三次`,
  paused: '已暂停',
  next: (when: string): string => `。下次：${when}`,
  noNext: '。之后没有了',
  done: (when: string, what: string): string => `已确认：${when} ${what}`,
  confirmed: (when: string, is: boolean): string => `${when}${is ? '已确认' : '没确认'}`,

  badPart: (part: string): string => `看不懂或不支持 ${part}`,
  noFrequency: '缺少 FREQ，例如 FREQ=WEEKLY;BYDAY=MO,TH',
  misfit: ([part, other]: readonly string[]): string => `${part} 不能和 ${other} 一起用`,
  neverFires: '按这个安排，以后一次也不会提醒',
  tooFar: '日期最多只能在十年以内',
  tooMany: (most: number): string => `一条提醒里最多列 ${most} 个时间`,
  badEnd: (written: string): string => `rrule：UNTIL=${written} 不是一个日期`,
  endsOnce: '只有重复的提醒才有结束日期',
  pausesOnce: '只有重复的提醒能暂停；这一条可以改时间或取消',
  onlyReminders: '只有提醒和约定能这样改',
  backwards: '结束的日子不能早于开始的日子',
  whichFiring: '那天有好几次，请写上要改的那一次的钟点',
}
