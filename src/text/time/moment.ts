/** A time to come, as a reminder names it: 二十分钟后, 下周一中午, 每天晚上十点, 除夕, tomorrow at 3pm. */
import { addDays, DAY_MINUTES, type LocalTime, NIGHT_ENDS } from '../../base/time.js'
import type { Clock, Period, Repeat, TimePhrase } from '../../language/times.js'
import { firstDate } from './days.js'
import { type Found, phrasesIn } from './scan.js'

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

const HALF_DAY = DAY_MINUTES / 2
/** On another day, three o'clock is taken for the afternoon and seven for the morning. */
const DAY_STARTS = 6 * 60
const EVENING = 18 * 60
/** The minutes that "in a while" stands for. */
const A_WHILE = 15

/** Every value of one kind that the phrases give, in order. */
const all = <Key extends keyof TimePhrase>(phrases: readonly Found[], key: Key): NonNullable<Found[Key]>[] =>
  phrases.map((phrase) => phrase[key]).filter((value) => value !== undefined && value !== null)

/** The minute from midnight. An hour that nothing places is the first such hour from `earliest` on. */
export function minuteOn(clock: Clock, earliest: number, usual?: Period): number | undefined {
  const { hour, exact, period = usual } = clock
  const minute = hour * 60 + clock.minute
  if (!(hour <= 24)) return undefined
  if (exact) return minute
  if (!period) return [minute, minute + HALF_DAY, minute + DAY_MINUTES].find((each) => each >= earliest)
  if (period === 'evening') return minute + (hour < 5 ? DAY_MINUTES : HALF_DAY)
  if (period === 'smallHours') return minute % HALF_DAY
  return hour < 12 && (period === 'afternoon' || (period === 'noon' && hour < 4)) ? minute + HALF_DAY : minute
}

function hoursIn(phrases: readonly Found[], earliest: number): Pick<Moment, 'minute' | 'end' | 'rough' | 'either'> {
  const [part] = all(phrases, 'part')
  const [first, second] = all(phrases, 'clock')
  if (!first) return part ? { minute: part.hour * 60, rough: true } : {}
  const minute = minuteOn(first, earliest, part?.period)
  if (minute === undefined) return {}
  const end = second && minuteOn(second, minute)
  const either = !part && !first.period && !first.exact
  return { minute, either, end: end !== undefined && end < minute ? end + DAY_MINUTES : end }
}

export const repeatIn = (words: string): Repeat | undefined => all(phrasesIn(words), 'repeat')[0]

/** Whether `readMoment` reads all of these words: it takes one day or one repeat, one hour, or else one length of time. */
export function isOneTime(words: string): boolean {
  const phrases = phrasesIn(words)
  const count = (key: keyof TimePhrase): number => all(phrases, key).length
  const days = count('repeat') + count('day')
  if (count('length') > 0) return count('length') + days + count('clock') === 1
  // The small hours may follow another part of the day: 今晚凌晨两点.
  const parts = count('part') - Number(phrases.some(({ part }) => part?.period === 'smallHours'))
  return days <= 1 && count('clock') <= 1 && parts <= 1
}

/** `words` say only when. `now` is the speaker's own. `near`: a date being corrected. */
export function readMoment(words: string, now: LocalTime, near?: string): Moment | undefined {
  // In a request, a bare weekend is this one.
  const phrases = phrasesIn(words).map(({ day, ...phrase }) => ({
    day: day?.kind === 'weekend' ? { ...day, weeks: day.weeks ?? 0 } : day,
    ...phrase,
  }))
  const [[repeat], [ahead], [length]] = [all(phrases, 'repeat'), all(phrases, 'ahead'), all(phrases, 'length')]
  const day = repeat ? undefined : firstDate(phrases, { now, near })
  const soonest = hoursIn(phrases, !repeat && (day ?? now.date) === now.date ? now.minute + 1 : DAY_STARTS)
  // An hour of a day that was named does not run over into the next.
  const hours = day && soonest.either && (soonest.minute ?? 0) >= DAY_MINUTES ? hoursIn(phrases, DAY_STARTS) : soonest

  let { minute } = hours
  const names = (period: Period): boolean => phrases.some(({ part }) => part?.period === period)
  // The small hours of an evening, or of today when it is already evening, come after it.
  const isAfterEvening = names('evening') || (day === now.date && now.minute >= EVENING)
  if (minute !== undefined && names('smallHours') && isAfterEvening && repeat?.every !== 'daily')
    minute = (minute % HALF_DAY) + DAY_MINUTES
  // "Tonight at two", said at one, is in an hour.
  if (minute !== undefined && now.minute < NIGHT_ENDS && phrases.some(({ tonight }) => tonight)) minute %= DAY_MINUTES

  // Today's weekday, with no hour still to come, is next week's.
  const isBareWeekday = all(phrases, 'day').some((each) => each.kind === 'weekday' && each.weeks === undefined)
  const date = isBareWeekday && day === now.date && (minute ?? 0) <= now.minute ? addDays(day, 7) : day
  const after = length ?? (phrases.some(({ soon }) => soon) ? A_WHILE : undefined)
  if (after && !date && !repeat && (minute === undefined || hours.rough)) return { after }
  if (!date && !repeat && minute === undefined && ahead === undefined) return undefined
  return { date, repeat, ahead, ...hours, minute }
}
