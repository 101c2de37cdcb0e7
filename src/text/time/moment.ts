/** A time to come, as a reminder names it: 二十分钟后, 下周一中午, 每天晚上十点, 除夕, tomorrow at 3pm. */
import { addDays, type LocalTime } from '../../base/time.js'
import { daysIn, readWhen, withoutDays, withoutLiterals } from '../dates.js'
import { NUMBER, readNumber } from '../numerals.js'
import { CLOCK, DAY_STARTS, minuteOf, N, NIGHT_ENDS, numberIn } from './clock.js'
import { ENGLISH_TIME, inChinese } from './english.js'
import { FESTIVAL } from './festivals.js'

export interface Repeat {
  readonly every: 'daily' | 'workdays' | 'weekly' | 'monthly'
  /** Weekdays (0 is Sunday), or the day of the month (-1 is its last). */
  readonly on: readonly number[]
}

/** What was said, and no more: a day without an hour has no `minute`. */
export interface Moment {
  /** Minutes from now. */
  readonly after?: number
  readonly date?: string
  /** From that day's midnight, or today's. It may lie past 1439. */
  readonly minute?: number
  /** Only a part of the day was named, and `minute` stands for it. */
  readonly rough?: boolean
  /** The hour could be of the morning or the evening, and `minute` is a guess. */
  readonly either?: boolean
  /** The later hour, where two were named. */
  readonly end?: number
  /** Minutes before the time named. */
  readonly ahead?: number
  readonly repeat?: Repeat
}

const HALF_DAY = 720
const EVENING = 18 * 60
const A_WHILE = 15
const WEEK = '(?:周|星期|礼拜)'
const AMOUNT = `(?:半|\\d{1,2}\\.\\d|${NUMBER})`
const LENGTH = `(?:(${AMOUNT}) ?个?(半)?多?(?:小时|钟头|h(?![a-z]))(半)?(?:零?(${NUMBER}) ?分钟?)?|(${NUMBER}) ?(?:来|多)?(?:分钟|分(?=[以之]?后)|min(?![a-z]))|([一三])刻钟)`
const AHEAD = new RegExp(`提前${LENGTH}`)
const SPAN = new RegExp(`(?:再?[过等]个?)?(?<![点:\\d])${LENGTH}(?:左右)?(?:[以之]?[后内])?`)
const SOON = /[过等待]一?会儿?|一会儿?|等一?下/
const REPEAT = new RegExp(
  [
    `(?:(?<workdays>(?:每个?)?工作日)|(?<weekdays>每?${WEEK}一[到至]${WEEK}?五))(?:每天)?`,
    `每个?逢?${WEEK}(?<days>末|[一二三四五六日天](?:[、和]?${WEEK}?[一二三四五六日](?![点十:]))*)`,
    `每个?月的?(?:(?<nth>${N})[日号]|月?(?<edge>[底末初]))`,
    '每[天日]|天天|每(?=[晚早])',
  ].join('|'),
)
/** The hour that a part of the day stands for, and the word by which an exact hour is placed in it. */
const PARTS: readonly (readonly [said: string, hour: number, part: string])[] = [
  ['凌晨', 5, '凌晨'],
  ['一大?早|早上|早晨|(?<=[今明每])早', 8, '早上'],
  ['上午', 9, '上午'],
  ['中午', 12, '中午'],
  ['下午', 15, '下午'],
  ['傍晚|下班(?:[前后时]|的时候)?(?=$|[\\s,记提叫喊])', 18, '傍晚'],
  ['睡觉?前', 22.5, '晚上'],
  ['半夜|夜里', 23, '夜里'],
  ['晚上|(?<=[今明每])晚|(?<=除夕|平安|跨年)夜', 20, '晚上'],
]
const PART = new RegExp(PARTS.map(([said]) => `(${said})`).join('|'))
const EVERY_PART = new RegExp(PART, 'g')
/** 一点 is "a little" unless something marks it as the hour. */
const A_LITTLE =
  /(?<![午晨上里夜天早晚到\d十])一点(?![半钟整\d一二三四五十零]|[提叫喊]|$)|(?<=(?<![今明每])[早晚]|[多少快慢])一点/g

function minutesIn([, hours, half, halfAfter, more, minutes, quarters]: RegExpExecArray): number {
  const amount = (said = '0'): number => (said === '半' ? 0.5 : (readNumber(said) ?? readNumber(said.slice(1)) ?? 0))
  const whole = hours?.includes('.') ? Number(hours) : amount(hours)
  return Math.round((whole + (half || halfAfter ? 0.5 : 0)) * 60 + amount(more ?? minutes) + 15 * amount(quarters))
}

export function repeatIn(words: string): Repeat | undefined {
  const found = REPEAT.exec(inChinese(withoutLiterals(words)))
  if (!found) return undefined
  const { workdays, weekdays, days, nth, edge } = found.groups ?? {}
  if (workdays) return { every: 'workdays', on: [] }
  if (weekdays) return { every: 'weekly', on: [1, 2, 3, 4, 5] }
  if (nth || edge) return { every: 'monthly', on: [nth ? Math.min(31, numberIn(nth) || 1) : edge === '初' ? 1 : -1] }
  if (!days) return { every: 'daily', on: [] }
  const named = days.replace('末', '六日').replace('天', '日')
  return { every: 'weekly', on: [...'日一二三四五六'].flatMap((name, day) => (named.includes(name) ? [day] : [])) }
}

const blank = (text: string, pattern: RegExp): string =>
  text.replace(new RegExp(pattern, 'g'), (found) => '\0'.repeat(found.length))

/** Takes the words of time out of a text. Both parts are cut from it as it was typed. */
export function splitTime(text: string): { when: string; rest: string } {
  const plain = withoutLiterals(text).replace(A_LITTLE, '__')
  const unrepeated = blank(blank(plain, ENGLISH_TIME), REPEAT)
  const dayless = withoutDays(unrepeated.replace(/[\s\0]/g, ',').replace(/(?<=[号日])[提叫喊记]/g, ','))
  const marks = [
    unrepeated,
    ...[AHEAD, SPAN, SOON, CLOCK, EVERY_PART, new RegExp(`${FESTIVAL}(?:那天|当天)?`)].map((each) =>
      blank(plain, each),
    ),
  ]
  const parts = { when: '', rest: '' }
  let last: keyof typeof parts | undefined
  for (let index = 0; index < text.length; index++) {
    const part = dayless[index] === ' ' || marks.some((marked) => marked[index] === '\0') ? 'when' : 'rest'
    parts[part] += (part === 'when' && last === 'rest' ? ' ' : '') + text[index]
    last = part
  }
  return { when: parts.when.trim(), rest: parts.rest.replace(/\s+/g, ' ').trim() }
}

function hoursIn(plain: string, earliest: number): Pick<Moment, 'minute' | 'end' | 'rough' | 'either'> {
  const named = PART.exec(plain)
  const [, hour, part] = PARTS[named ? named.slice(1).findIndex(Boolean) : -1] ?? []
  const [first, second] = [...withoutDays(plain.replace(REPEAT, ' ')).matchAll(CLOCK)].map(({ groups = {} }) => groups)
  if (!first) return hour === undefined ? {} : { minute: hour * 60, rough: true }
  const minute = minuteOf(first, first.part ?? part, earliest)
  if (minute === undefined) return {}
  const end = second && minuteOf(second, second.part, minute)
  const either = !part && numberIn(first.hour) <= 12 && !first.hour?.startsWith('0')
  return {
    minute,
    ...(either && { either }),
    ...(end !== undefined && { end: end < minute ? end + 2 * HALF_DAY : end }),
  }
}

/** Whether `readMoment` reads all of these words: it takes one day or one repeat, one hour, or else one length of time. */
export function isOneTime(words: string): boolean {
  const said = inChinese(withoutLiterals(words)).replace(AHEAD, ' ')
  const count = (text: string, pattern: RegExp): number => text.match(new RegExp(pattern, 'g'))?.length ?? 0
  const rest = said.replace(new RegExp(REPEAT, 'g'), '每 ').replace(/每 (?=[早晚])/g, '每')
  const days = count(said, REPEAT) + daysIn(rest) + count(rest, new RegExp(FESTIVAL))
  const hours = Math.max(count(withoutDays(rest), CLOCK), count(rest.replace('凌晨', ''), PART))
  const lengths = count(rest, SPAN)
  return lengths > 0 ? lengths + days + count(rest, CLOCK) === 1 : days <= 1 && hours <= 1
}

/** `words` say only when. `now` is the speaker's own. `near`: a date being corrected. */
export function readMoment(words: string, now: LocalTime, near?: string): Moment | undefined {
  const said = inChinese(withoutLiterals(words))
  const early = AHEAD.exec(said)
  const plain = said.replace(AHEAD, ' ').replace(/(?<![每这本下上个])周末/, '这周末')
  const repeat = repeatIn(plain)
  const day = repeat ? undefined : readWhen(`要 ${plain} `, now, near).date
  const soonest = hoursIn(plain, !repeat && (day ?? now.date) === now.date ? now.minute + 1 : DAY_STARTS)
  // An hour of a day that was named does not run over into the next.
  const hours = day && soonest.either && (soonest.minute ?? 0) >= 2 * HALF_DAY ? hoursIn(plain, DAY_STARTS) : soonest
  // 今晚两点, said at one, is in an hour.
  const stillTonight = now.minute < NIGHT_ENDS && /今晚/.test(plain)
  // The small hours of an evening, or of today when it is already evening, come after it.
  const nextMorning =
    /凌晨/.test(plain) && (/[今明]晚|晚上|夜/.test(plain) || (day === now.date && now.minute >= EVENING))
  const ofTheDay = hours.minute !== undefined && nextMorning ? (hours.minute % HALF_DAY) + 2 * HALF_DAY : hours.minute
  const minute = stillTonight && ofTheDay !== undefined ? ofTheDay % (2 * HALF_DAY) : ofTheDay
  const weekdayGone = day === now.date && (minute ?? 0) <= now.minute && new RegExp(`(?<![这本个])${WEEK}`).test(plain)
  const named = weekdayGone ? addDays(day, 7) : day
  const span = SPAN.exec(plain)
  const after = span ? minutesIn(span) : SOON.test(plain) ? A_WHILE : undefined
  if (after && !named && !repeat && (minute === undefined || hours.rough)) return { after }
  if (!named && !repeat && minute === undefined && !early) return undefined
  return {
    ...hours,
    ...(minute !== undefined && { minute }),
    ...(named && { date: named }),
    ...(repeat && { repeat }),
    ...(early && { ahead: minutesIn(early) }),
  }
}
