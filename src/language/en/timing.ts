/** English for a schedule, and for what can be wrong with one. */

import type { RuleDays } from '../recurrence.js'
import type * as zh from '../zh/timing.js'
import { MONTHS, WEEKDAYS } from './dates.js'

const UNITS = { MINUTELY: 'minute', HOURLY: 'hour', DAILY: 'day', WEEKLY: 'week', MONTHLY: 'month', YEARLY: 'year' }
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' }
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' })
const lists = new Intl.ListFormat('en-GB')

const list = (parts: readonly string[]): string => lists.format(parts)
const counted = (count: number, unit: string): string => (count === 1 ? unit : `${count} ${unit}s`)
const length = (minutes: number): string => (minutes % 60 ? counted(minutes, 'minute') : counted(minutes / 60, 'hour'))
const ordinal = (nth: number): string => `${nth}${SUFFIXES[ordinals.select(nth)] ?? 'th'}`
const place = (nth: number): string => (nth === -1 ? 'last' : nth < 0 ? `${ordinal(-nth)} last` : ordinal(nth))

const month = (number: number, lunar: boolean): string =>
  lunar ? `the ${number % 1 ? 'leap ' : ''}${ordinal(Math.floor(number))} month` : `${MONTHS[number - 1]}`

function weekdays({ BYDAY = [] }: RuleDays): string {
  const names = BYDAY.toSorted((a, b) => ((a.day + 6) % 7) - ((b.day + 6) % 7)).map(
    ({ day, nth }) => `${nth ? `the ${place(nth)} ` : ''}${WEEKDAYS[day]}`,
  )
  return names.join() === WEEKDAYS.slice(1, 6).join() ? 'Monday to Friday' : list(names)
}

function days(rule: RuleDays, inChina: boolean): string {
  const { FREQ, INTERVAL = 1, BYMONTH = [], BYMONTHDAY = [], BYSETPOS = [] } = rule
  const lunar = rule.RSCALE === 'CHINESE'
  const months = list(BYMONTH.map((each) => month(each, lunar)))
  const dates =
    BYMONTHDAY.length > 0 && `the ${list(BYMONTHDAY.map((each) => `${place(each)}${each < 0 ? ' day' : ''}`))}`
  const named = [dates, weekdays(rule)].filter(Boolean).join(' if it is ')
  const kind = rule['X-DAYS'] && { WORK: 'working day', OFF: 'day off' }[rule['X-DAYS']]
  const picked = list(BYSETPOS.map(place))
  const every = `every ${counted(INTERVAL, `${lunar ? 'lunar ' : ''}${UNITS[FREQ]}`)}`
  const which = picked ? `the ${picked} ${kind ?? 'day'}${named && ` of ${named}`}` : named
  const isKindAlone = kind && every === 'every day' && !named
  const said = isKindAlone
    ? `every ${kind}`
    : `${every}${which && ` on ${which}`}`.replace(/^every (?:day|week) on (?=[A-Z])/, 'every ')
  const notes = [
    kind && !isKindAlone && !picked && `only on a ${kind}`,
    kind && (inChina ? "by China's holidays" : 'whatever the holidays'),
    BYMONTHDAY.some((each) => each > (lunar ? 29 : 28)) &&
      (rule.SKIP === 'BACKWARD' ? "or a shorter month's last day" : 'not in a shorter month'),
  ].filter(Boolean)
  return `${said}${months && ` ${FREQ === 'YEARLY' ? 'of' : 'in'} ${months}`}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`
}

export const timeFormats: typeof zh.timeFormats = {
  clock: 'a time from 00:00 to 23:59',
  hours: 'hours such as 23:00-08:00',
  date: 'a date such as 2027-03-02',
  stamp: 'a local time such as 2027-03-02T21:00',
  zone: 'a time zone such as Europe/London, New York or UTC+8',
}

export const timing: typeof zh.timing = {
  days,
  list,
  groups: (parts) => parts.join(', '),
  stepping: (minutes, first, last) => `${first} and every ${length(minutes)} until ${last}`,
  drifting: (days, minutes) => `${days === 'every day' ? '' : `${days}, `}every ${length(minutes)}`,
  withinHours: (hours) => ` (only in the hours ${list(hours.map(String))})`,
  aside: (text) => text && ` (${text})`,
  range: (from, to) => `${from} to ${to}`,

  terms: (parts) => parts.map((part) => `, ${part}`).join(''),
  from: (days) => `from ${days}`,
  until: (day) => `until ${day}`,
  except: (days) => `except ${days}`,
  instead: (days, times) => `${days} moved to ${times}`,
  again: (minutes) => `again every ${length(minutes)} until confirmed, three times at most`,
  paused: 'paused',
  next: (when) => `. Next: ${when}`,
  noNext: '. None after that',
  done: (when, what) => `Confirmed: ${when} ${what}`,
  confirmed: (when, is) => `${when} ${is ? 'confirmed' : 'not confirmed'}`,

  badPart: (part) => `${part} is not understood or not supported`,
  noFrequency: 'FREQ is missing, as in FREQ=WEEKLY;BYDAY=MO,TH',
  misfit: ([part, other]) => `${part} does not go with ${other}`,
  neverFires: 'With that schedule it would never come',
  tooFar: 'The date must be within ten years',
  tooMany: (most) => `One reminder can list ${most} times at most`,
  badEnd: (written) => `rrule: UNTIL=${written} is not a date`,
  endsOnce: 'Only a reminder that repeats can have an end',
  pausesOnce: 'Only a reminder that repeats can be paused. Move this one, or cancel it',
  onlyReminders: 'Only a reminder or a promise can be changed in that way',
  backwards: 'The last day must not be before the first',
  whichFiring: 'It comes several times that day, so give the hour of the one to move',
}
