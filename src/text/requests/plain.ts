/** Whether the rules have understood all that a request says of time. If not, they must leave it alone. */
import { withoutLiterals } from '../dates.js'
import { CLOCK } from '../time/clock.js'
import { ENGLISH_TIME, inChinese } from '../time/english.js'
import { isOneTime, repeatIn, splitTime } from '../time/moment.js'
import { type Clause, clauseOf, type Request } from './request.js'

/** What is left of a schedule once the words of time that the rules know are taken out. */
const UNREAD =
  /每|隔(?!壁)|除[了外非]|不算|为止|^从|[农阴]历|初[一二三四五六七八九十]|时[间区]|那几?天|[前后头当][一两几]?[天晚]|第.{1,2}[个天周]|倒数|连[续着]|[\d一两二三四五六七八九十几半整]个?(?:天|周|星期|礼拜|月|年|次|遍|小时|分钟)|(?:周|星期|礼拜)[一二三四五六日天末]|[\d一二三四五六七八九十][号日]|月[底初末]|[假节]日|[单双][号日周]|的话|如果|要是|一直|直到|早中?晚|\d[/-]\d+(?!\d| ?(?:[片粒颗勺]|of|tab|pill|cup))|(?:on |我)\d+\.\d/
const ZONES = 'utc|gmt|[pmce][sd]?t|[abijk]e?[sd]t|ces?t|hkt|sgt|pacific|eastern|central|mountain|time'
const UNREAD_EN = new RegExp(
  [
    '\\b(?:every|each|except|until|till|through|starting|unless|if|lunar|twice|times|keep|hourly|(?:bi)?weekly|fortnight(?:ly)?|monthly|yearly|annually)\\b',
    '\\b(?:(?:week)?day|week(?:end)?|month|year|hour|hr|minute|min|(?:mon|tues|wednes|thurs|fri|satur|sun)day)s?\\b',
    '\\d(?:st|nd|rd|th|[hm])(?![a-z])',
    '\\b(?:first|second|third|fourth|fifth|before|after|from|by|not|but|or|alternate) \\0',
    `\\0.*\\b(?:${ZONES})\\b`,
    '\\0 (?:(?:and|or|&) |(?:to|-) \\d)',
    // A word between the time and its purpose, or after both, may be a place: at 9pm London to call.
    'me (?:\\0[ ,]*)+(?!(?:to|about|that|of)\\b)[a-z][^\\0]* to ',
    ' to .*\\0 (?!please|pls|thanks|ok)[a-z]+\\W*$',
  ].join('|'),
)

/** In the subject of a series it may be an end that no rule reads: 吃到考完试. */
const UP_TO = /(?<![签报迟收])[到至]./

const hasHour = (when: string): boolean => inChinese(withoutLiterals(when)).search(CLOCK) >= 0

/** It says something of a schedule that no rule reads. */
export const isOfScheduling = ({ plain, rest }: Clause): boolean =>
  UNREAD.test(withoutLiterals(rest)) || UNREAD_EN.test(plain.replace(ENGLISH_TIME, '\0'))

/** `clause` is the one that asks. The purpose of a single reminder may name a time of its own: 九点提醒我十点开会. */
export function isPlain({ kind, what, when, from }: Request, clause: Clause): boolean {
  // In 改到周五 the day is known for one only once the verb is gone.
  const sources = kind === 'move' ? [clauseOf(`${what} ${when}`)] : from ? [clause, from] : [clause]
  const repeats = sources.some((each) => repeatIn(each.when))
  const dropsTime = from && (from.rest ? hasHour(from.when) && !hasHour(when) : !when.includes(from.when))
  const dropsRepeat = repeats && (!repeatIn(when) || splitTime(what).when || UP_TO.test(what))
  return isOneTime(when) && !sources.some(isOfScheduling) && !dropsTime && !dropsRepeat
}
