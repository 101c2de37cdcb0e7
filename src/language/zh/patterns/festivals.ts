/** The days that people name by a festival: 除夕, 五一, 平安夜. */
import type { Festival } from '../../times.js'

const lunar = (month: number, day: number): Festival => ({ month, day, lunar: true })

/** Each pattern, its day, and for a movable festival its name in her calendar. Of two like names the longer is first. */
export const FESTIVALS: readonly (readonly [pattern: string, day: Festival, name?: string])[] = [
  ['除夕夜?|大?年三十|大年夜', lunar(1, 0), '除夕'],
  ['春节|(?:大年|正月|年)初一', lunar(1, 1), '春节'],
  ['元宵节|正月十五', lunar(1, 15), '元宵节'],
  ['端午节?', lunar(5, 5), '端午节'],
  ['七夕节?', lunar(7, 7), '七夕'],
  ['中秋节?', lunar(8, 15), '中秋节'],
  ['重阳节?', lunar(9, 9), '重阳节'],
  ['清明节?', 'qingming', '清明节'],
  ['元旦', { month: 1, day: 1 }],
  ['情人节', { month: 2, day: 14 }],
  ['妇女节', { month: 3, day: 8 }],
  ['劳动节|(?<![\\d十周期拜])五一(?![起直定共样般下个点])', { month: 5, day: 1 }],
  ['儿童节|(?<![\\d十周期拜])六一(?![起直定共样般下个点])', { month: 6, day: 1 }],
  ['教师节', { month: 9, day: 10 }],
  ['国庆节?|十一(?=那天|当天|假期|放假)', { month: 10, day: 1 }],
  ['万圣夜', { month: 10, day: 31 }],
  ['双(?:十一|11)', { month: 11, day: 11 }],
  ['平安夜', { month: 12, day: 24 }],
  ['圣诞节?', { month: 12, day: 25 }],
  ['跨年夜?', { month: 12, day: 31 }],
]

/** A pattern for any of them. */
export const FESTIVAL = `(?:${FESTIVALS.map(([pattern]) => pattern).join('|')})`
