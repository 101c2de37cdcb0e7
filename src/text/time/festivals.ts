/** The days that people name by a festival: 除夕, 五一, 平安夜. */
import { lunarDay } from '../../base/lunar.js'
import { memo } from '../../base/memo.js'
import { dateOfDay } from '../../base/time.js'

/** By lunar month and day. */
const LUNAR = {
  除夕: [1, 0],
  春节: [1, 1],
  元宵节: [1, 15],
  端午节: [5, 5],
  七夕: [7, 7],
  中秋节: [8, 15],
  重阳节: [9, 9],
} as const

/** The names and dates of a year's movable festivals. 清明 follows the sun, by a formula that holds for this century. */
export const lunarFestivalsOf = memo(100, (year: number): (readonly [name: string, date: string])[] => [
  ...Object.entries(LUNAR).flatMap(([name, [month, nth]]) => {
    const day = lunarDay(year, month, nth)
    return day === undefined ? [] : [[name, dateOfDay(day)] as const]
  }),
  ['清明节', `${year}-04-0${Math.floor((year % 100) * 0.2422 + 4.81) - Math.floor((year % 100) / 4)}`],
])

/** What is said, and the lunar festival or the month and day that it means. The longer of two like names is first. */
const NAMES: readonly (readonly [string, string])[] = [
  ['除夕夜?|大?年三十|大年夜', '除夕'],
  ['春节|(?:大年|正月|年)初一', '春节'],
  ['元宵节|正月十五', '元宵节'],
  ['清明节?', '清明节'],
  ['端午节?', '端午节'],
  ['七夕节?', '七夕'],
  ['中秋节?', '中秋节'],
  ['重阳节?', '重阳节'],
  ['元旦', '01-01'],
  ['情人节', '02-14'],
  ['妇女节', '03-08'],
  ['劳动节|(?<![\\d十周期拜])五一(?![起直定共样般下个点])', '05-01'],
  ['儿童节|(?<![\\d十周期拜])六一(?![起直定共样般下个点])', '06-01'],
  ['教师节', '09-10'],
  ['国庆节?|十一(?=那天|当天|假期|放假)', '10-01'],
  ['万圣夜', '10-31'],
  ['双(?:十一|11)', '11-11'],
  ['平安夜', '12-24'],
  ['圣诞节?', '12-25'],
  ['跨年夜?', '12-31'],
]
const EACH = NAMES.map(([said, means]) => ({ said: new RegExp(said), means }))

export const FESTIVAL = `(?:${NAMES.map(([said]) => said).join('|')})`

/** The next date, from `today` on, of a festival that aligned text names. */
export function festivalIn(plain: string, today: string): string | undefined {
  const means = EACH.find(({ said }) => said.test(plain))?.means
  if (!means) return undefined
  const year = Number(today.slice(0, 4))
  return [year, year + 1]
    .map((each) =>
      /\d/.test(means) ? `${each}-${means}` : lunarFestivalsOf(each).find(([name]) => name === means)?.[1],
    )
    .find((date) => date && date >= today)
}
