/** English patterns for her days: the user's questions about them, and checks on what a model writes of them. */
import { schedule as zh } from '../../zh/patterns/schedule.js'

/** English questions about her day, and the Chinese ones that are answered in the same way. */
const IN_CHINESE: readonly (readonly [RegExp, string])[] = [
  [/\bwhat\b.*\b(?:you|u)\b.*\bbreakfast|\b(?:have|did) (?:you|u) (?:had|have|eaten|eat) breakfast/, '早饭吃的啥'],
  [/\bwhat\b.*\b(?:you|u)\b.*\blunch|\b(?:have|did) (?:you|u) (?:had|have|eaten|eat) lunch/, '午饭吃的啥'],
  [/\bwhat\b.*\b(?:you|u)\b.*\b(?:dinner|supper)|\b(?:have|did) (?:you|u) (?:had|have|eaten|eat) dinner/, '晚饭吃的啥'],
  [/\b(?:have|did) (?:you|u) (?:eaten|eat)\b/, '吃了吗'],
  [
    /\bhow(?:['’]?s| is| was| has) (?:your day|work|your shift)|\bwhat did (?:you|u) (?:do|get up to)\b/,
    '一天过得怎样',
  ],
]

export const schedule: typeof zh = {
  mayAsk: /\b(?:how|what|any)/,
  questionsIn(text, asking) {
    const question = IN_CHINESE.find(([pattern]) => pattern.test(text))?.[1]
    if (!question) return undefined
    return zh.questionsIn(asking.inChinese(text).replace(/[^\p{sc=Han}]/gu, '') + question, asking)
  },
  progress: /\b(?:yet|going|news)\b/,
  theirOwn: /\b(?:my|our) (?:\w+ )?$/,

  yearPrefix: /^\d{4}\s*(?=\S)/,
  opensWithToday: /^(?:today|just now)[,，\s]*/i,
  openingWeekday: () => -1,
  festivalAhead: null,
  atWork: /\bat (?:work|the office|my desk)\b/,
  offWork: null,
  theUser: /\bthe user\b|\bwith you\b/,
}
