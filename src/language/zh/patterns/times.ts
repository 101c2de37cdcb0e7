/** Chinese words of time: 下周一中午, 二十分钟后, 每天晚上十点, 除夕. */
import { NONE } from '../../notation.js'
import type { Form, Period, Repeat, TimeGrammar, TimePhrase } from '../../times.js'
import { dates, WEEKDAYS } from '../dates.js'
import { FESTIVAL, FESTIVALS } from './festivals.js'
import { NUMBER, readNumber } from './numerals.js'

const N = '(?:\\d{1,2}|[一二两三四五六七八九十]{1,3})'
const NOT_AFTER_NUMBER = '(?<![\\d一二两三四五六七八九十百第.])'
const WEEK = '(?:周|星期|礼拜)'
const NEAR: Record<string, number> = { 大前: -3, 前: -2, 昨: -1, 今: 0, 明: 1, 后: 2, 大后: 3 }
const STEPS: Record<string, number> = { 上上: -2, 上: -1, 去: -1, 这: 0, 本: 0, 今: 0, 下: 1, 明: 1, 下下: 2 }

const number = (written: string): number => readNumber(written) ?? Number.NaN
const every = (unit: Repeat['every'], ...on: number[]): TimePhrase => ({ repeat: { every: unit, on } })

const REPEATS: readonly Form[] = [
  ['(?:每个?)?工作日(?:每天)?', () => every('workdays')],
  [`每?${WEEK}一[到至]${WEEK}?五(?:每天)?`, () => every('weekly', 1, 2, 3, 4, 5)],
  [
    `每个?逢?${WEEK}(末|[一二三四五六日天](?:[、和]?${WEEK}?[一二三四五六日](?![点十:]))*)`,
    (days) => {
      const named = days.replace('末', '六日').replace('天', '日')
      return every('weekly', ...[...WEEKDAYS].flatMap((name, day) => (named.includes(name) ? day : [])))
    },
  ],
  [`每个?月的?(${N})[日号]`, (day) => every('monthly', Math.min(31, number(day) || 1))],
  ['每个?月的?月?([底末初])', (edge) => every('monthly', edge === '初' ? 1 : -1)],
  ['每[天日]|天天|每(?=[晚早])', () => every('daily')],
]

const DAYS: readonly Form[] = [
  [
    '(\\d{4})[-/](\\d{1,2})[-/](\\d{1,2})(?!\\d)',
    (year, month, day) => ({ day: { kind: 'date', year: Number(year), month: Number(month), day: Number(day) } }),
  ],
  [
    `(?:(\\d{4})年|([今明去])年)?${NOT_AFTER_NUMBER}(?<![农阴]历)(${N})月(${N})[日号](?:${WEEK}[一二三四五六日天])?`,
    (year, step, month, day) => ({
      day: { kind: 'date', year: readNumber(year), years: STEPS[step], month: number(month), day: number(day) },
      dated: step ? (date) => `${date.slice(0, 4)}年${dates.date(date)}` : undefined,
    }),
  ],
  [
    `([下这本上])个?月(${N})[日号]`,
    (step, day) => ({ day: { kind: 'dayOfMonth', months: STEPS[step], day: number(day) }, dated: dates.date }),
  ],
  [
    `(?:([下这本])个?|${NOT_AFTER_NUMBER}(${N})|(?<![每上个\\d一二三四五六七八九十]))月([底末]|初(?![一二三四五六七八九十]))`,
    (step, month, edge) => ({
      day: { kind: edge === '初' ? 'monthStart' : 'monthEnd', months: STEPS[step], month: readNumber(month) },
      dated: month ? undefined : (date) => `${Number(date.slice(5, 7))}月${edge}`,
      several: true,
    }),
  ],
  [
    `${NOT_AFTER_NUMBER}(?:(${N})个月|半年)[以之]?后`,
    (count) => ({ day: { kind: 'monthsLater', months: count ? number(count) : 6 }, dated: dates.date, several: true }),
  ],
  [
    `${NOT_AFTER_NUMBER}(${N})个?(?:(天)|${WEEK})[以之]?后`,
    (count, days) => ({
      day: { kind: 'daysLater', days: number(count) * (days ? 1 : 7) },
      dated: dates.date,
      several: true,
    }),
  ],
  [
    `(?<![每一两三到至老小]|每个|每逢)(下下|(?<![一等])下|这|本|上上|(?<![早晚马加])上)?个?${WEEK}([一二三四五六日天末])(?![次趟遍]|[到至]${WEEK})(?<!一(?=[直起定共样般下]))(?<!天(?=天))`,
    (step, name) => ({
      day: { kind: name === '末' ? 'weekend' : 'weekday', weekday: weekdayOf(name), weeks: STEPS[step] },
      dated: (date) => dates.date(date) + (name === '末' ? '周末' : dates.weekday(date)),
      several: name === '末',
    }),
  ],
  [
    '(大后天|大前天|(?<![以之然最午饭往])后天(?![性的])|(?<![以之从目提眼面])前天|(?<![说证聪发表])明(?:天|儿个?|早|晚)|(?<![如至])今(?:天|儿个?|早|晚)|昨(?:天|儿个?|晚))',
    (word) => ({
      day: { kind: 'near', days: NEAR[word.replace(/[天儿早晚个]/g, '')] ?? 0 },
      dated: (date) => dates.date(date) + (/[早晚]$/.test(word) ? `${word.at(-1)}上` : ''),
      tonight: word === '今晚',
    }),
  ],
  [
    `(?<=^|[\\s\\0,我他她是到在])(${N})号(?=$|\\d\\d?:|[\\s\\0,。了要去有就考面交出开搬回上下早晚中发]|提[醒交前]|[叫喊](?:醒|一?下)?我|记[得着住一])`,
    (day) => ({ day: { kind: 'dayOfMonth', day: number(day) }, dated: dates.date }),
  ],
  ...FESTIVALS.map(
    ([name, festival]): Form => [
      `(?:${name})(?:那天|当天)?`,
      () => ({ day: { kind: 'festival', festival }, several: true }),
    ],
  ),
]

const weekdayOf = (name: string): number => (name === '末' ? 5 : Math.min(6, '一二三四五六日天'.indexOf(name)))

const PARTS: readonly (readonly [pattern: string, period: Period, hour: number, activity?: boolean])[] = [
  ['凌晨', 'smallHours', 5],
  ['一大?早|早上|早晨|(?<=[今明每])早', 'morning', 8],
  ['上午', 'morning', 9],
  ['中午', 'noon', 12],
  ['下午', 'afternoon', 15],
  ['傍晚', 'afternoon', 18],
  ['下班(?:[前后时]|的时候)?(?=$|[\\s,记提叫喊])', 'afternoon', 18, true],
  ['睡觉?前', 'evening', 22.5, true],
  ['半夜|夜里', 'evening', 23],
  ['晚上|(?<=[今明每])晚|(?<=除夕|平安|跨年)夜', 'evening', 20],
]

const FRACTIONS: Record<string, number> = { 半: 30, 一刻: 15, 三刻: 45 }
const MINUTES =
  '半|[一三]刻|[0-5]\\d|零[一二三四五六七八九]|[二三四五]?十[一二三四五六七八九]?|[\\d一二三四五六七八九](?=分(?!钟))'
const CLOCK: Form = [
  `(凌晨|半夜|早上|早晨|上午|中午|下午|傍晚|晚上|夜里)?(?:${NOT_AFTER_NUMBER}|(?<![\\d.])(?=\\d\\d?:))(${N})(?::([0-5]\\d)(?!\\d)|点(?!点)钟?(${MINUTES})?分?)`,
  (part, hour, digits, words) => ({
    clock: {
      hour: number(hour),
      minute: FRACTIONS[words] ?? number(digits || words || '0'),
      exact: number(hour) > 12 || hour.startsWith('0'),
      period: part ? PARTS.find(([pattern]) => pattern.includes(part))?.[1] : undefined,
    },
  }),
]

const LENGTH = `(?:(半|\\d{1,2}\\.\\d|${NUMBER}) ?个?(半)?多?(?:小时|钟头|h(?![a-z]))(半)?(?:零?(${NUMBER}) ?分钟?)?|(\\d{1,2}\\.\\d|${NUMBER}) ?(?:来|多)?(?:分钟|分(?=[以之]?后)|min(?![a-z]))|([一两三])刻钟)`

/** Reads the groups of `LENGTH`. Of a rough range such as 两三 or 二三十, it takes the far end. */
function minutesIn([hours, half, halfAfter, more, minutes, quarters]: readonly string[]): number {
  const amount = (said = ''): number =>
    said === '半' ? 0.5 : Number(said) || (readNumber(said) ?? readNumber(said.slice(1)) ?? 0)
  return Math.round(
    (amount(hours) + (half || halfAfter ? 0.5 : 0)) * 60 + amount(more || minutes) + 15 * amount(quarters),
  )
}

export const times: TimeGrammar = {
  mayNameTime: new RegExp(`[\\d年月周期拜天日号儿晨早午晚夜班睡点时钟分会等]|\\p{sc=Han} ?[hm]|${FESTIVAL}`, 'u'),
  foreign: NONE,
  // Days come first, so that 周一十点 is not read as 一十点.
  layers: [[...REPEATS, ...DAYS], [CLOCK]],
  overlapping: [
    [`提前${LENGTH}`, (...groups) => ({ ahead: minutesIn(groups) })],
    [
      `(?:再?[过等]个?)?(?<![点:\\d])${LENGTH}(?:左右)?(?:[以之]?[后内])?`,
      (...groups) => ({ length: minutesIn(groups) }),
    ],
    ['[过等待]一?会儿?|一会儿?|等一?下', () => ({ soon: true })],
    ...PARTS.map(([pattern, period, hour, activity]): Form => [pattern, () => ({ part: { period, hour, activity } })]),
  ],
  // 一点 is "a little" unless something marks it as the hour.
  lookalike:
    /(?<![午晨上里夜天早晚到\d十])一点(?![半钟整\d一二三四五十零]|[提叫喊]|$)|(?<=(?<![今明每])[早晚]|[多少快慢])一点/g,
  past: /^(?!.*(?:[要就得改该又约定挪换]|准备|打算|推迟|提前)).*[了过]/s,
  habit: /每[个逢]?(?:周|星期|礼拜|月)|经常|一般|通常|平时|总是|喜欢|习惯|固定/,
  greeting: /快乐|好$/,
  isSearched: false,
}
