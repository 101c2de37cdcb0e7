/** The days, weeks, months and years that a search can name: 2027年2月22日, 去年三月, 上上周. */
import type { PeriodForm } from '../../times.js'
import { readNumber } from './numerals.js'

const N = '(\\d{1,2}|[一二两三四五六七八九十廿]{1,3})'
const YEAR = '(?:(\\d{4}|[零〇一二三四五六七八九]{4}|\\d\\d(?=年 ?\\d)) ?年|([今去前])年)'
const START = '(?<![\\d一二三四五六七八九十.])'
const DAY = ` ?(?:${N} ?(?:[日号]|(?=[?。,!]|$)))?`
const BACK: Record<string, number> = { 今: 0, 这: 0, 本: 0, 去: 1, 上: 1, 前: 2, 上上: 2 }

const year = (written: string): number | undefined => readNumber(written.length === 2 ? `20${written}` : written)
const inDigits: PeriodForm[1] = (y, m, d) => ({ year: year(y), month: Number(m), day: readNumber(d) })

export const periods = {
  /** The first that matches counts. Those in digits alone serve every language. */
  forms: [
    [`${START}((?:19|20)\\d\\d)[-/.](\\d\\d?)(?:[-/.](\\d\\d?))?(?!\\d)`, inDigits],
    ['^((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)$', inDigits],
    ['^((?:19|20)\\d\\d) (\\d\\d?) (\\d\\d?)$', inDigits],
    ['^()(\\d\\d?)[-/.](\\d\\d?)[日号]?$', inDigits],
    ['^((?:19|20)\\d\\d)$', (y) => ({ year: year(y) })],
    [
      `${START}(?:${YEAR}的? ?)?${N} ?月份?${DAY}`,
      (y, back, m, d) => ({ year: year(y), yearsAgo: BACK[back], month: readNumber(m), day: readNumber(d) }),
    ],
    [START + YEAR, (y, back) => ({ year: year(y), yearsAgo: BACK[back] })],
    [`(上上|[上这本])个?月${DAY}`, (back, d) => ({ monthsAgo: BACK[back], day: readNumber(d) })],
    [`${START}${N}个月[以之]?前`, (count) => ({ monthsAgo: readNumber(count) })],
    [`${START}${N}年[以之]?前`, (count) => ({ yearsAgo: readNumber(count) })],
    ['(上上|[上这本])个?(?:周|星期|礼拜)(?![一二三四五六日天末])', (back) => ({ weeksAgo: BACK[back] })],
    ['^([今昨前])日$', (day) => ({ daysAgo: '今昨前'.indexOf(day) })],
    [`^${N}[日号]$`, (d) => ({ day: readNumber(d) })],
  ] as readonly PeriodForm[],
  says: {
    /** After a year or a month that is counted back, it names today's date in it. */
    sameDay: /^的?今[天日]/,
    /** Beside a date, it only names what is searched. */
    talk: /聊天(?:记录)?|记录|对话|消息|[说讲](?:的话)?|[干做](?:了?什么|了?啥|嘛)/g,
    /** Text in quotation marks, which is looked for as it stands. */
    quoted: /[“「『＂][^”」』＂]+[”」』＂]/g,
  },
}
