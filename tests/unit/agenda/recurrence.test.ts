import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { Lunar, Solar } from 'lunar-typescript'
import rrules from 'rrule'
import { lunarMonthOf } from '../../../src/base/lunar.js'
import { DAY, dateOfDay, dayNumber, HOUR, MINUTE } from '../../../src/base/time.js'
import { zoneShape } from '../../../src/base/zones.js'
import { InputError, openCompanion } from '../../../src/core.js'
import { firings, firstOf } from '../../../src/engine/agenda/firings.js'
import { dueItems } from '../../../src/engine/agenda/items.js'
import { calendarShape } from '../../../src/engine/index.js'
import { lunarFestivalsOf } from '../../../src/text/time/days.js'
import { reader } from '../../support/asking.js'

const NOW = Date.parse('2027-03-02T07:00Z')
/** Both hemispheres, a change by half an hour, and one at midnight. */
const ZONES = ['Asia/Shanghai', 'America/New_York', 'Europe/London', 'Australia/Lord_Howe', 'America/Santiago']
const clocks = new Map(
  ZONES.map((timeZone) => [
    timeZone,
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' }),
  ]),
)
const shownIn = (zone: string, at: number): string => clocks.get(zone).format(at).replace(' ', 'T')

/** RFC 5545 by search: the first instant at which the clock shows it, or else by the offset of the day before. */
function instantByIntl(wall: Date, zone: string): number {
  const offsetAt = (at: number): number => Date.parse(`${shownIn(zone, at)}Z`) - at
  const guesses = [-DAY, DAY].map((away) => +wall - offsetAt(+wall + away))
  return guesses.toSorted().find((at) => at + offsetAt(at) === +wall) ?? guesses[0]
}

/** The next firings of a reminder that is set through the library. */
async function firingsOf(reminder, most: number, config = {}): Promise<number[]> {
  const { library, her } = await reader({ hasModel: false, ...config })
  await library.remind({ text: '吃药', ...reminder })
  return firstOf(firings(her.state.agenda.items[0], her.scene(), NOW), most).map(({ at }) => at)
}

const datesOf = async (reminder, most: number, zone = 'Asia/Shanghai') =>
  (await firingsOf({ zone, ...reminder }, most)).map((at) => shownIn(zone, at).slice(0, 10))

const DAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU']
const some = (name: string, values) =>
  fc.uniqueArray(values, { minLength: 1, maxLength: 3 }).map((all) => `${name}=${all.toSorted((a, b) => a - b)}`)
const maybe = (part) => fc.oneof(fc.constant(''), part)
const signed = (most: number) => fc.integer({ min: -most, max: most }).filter(Boolean)
const weekdays = some('BYDAY', fc.constantFrom(...DAYS))
const counted = some(
  'BYDAY',
  fc.tuple(signed(4), fc.constantFrom(...DAYS)).map((both) => both.join('')),
)
const months = some('BYMONTH', fc.integer({ min: 1, max: 12 }))
const hours = some('BYHOUR', fc.constantFrom(0, 1, 2, 3, 8, 20, 23))
const minutes = some('BYMINUTE', fc.constantFrom(0, 15, 30))
const interval = (most: number) => fc.integer({ min: 1, max: most }).map((step) => `INTERVAL=${step}`)
const inMonth = fc.oneof(
  fc.constant(''),
  weekdays,
  counted,
  some('BYMONTHDAY', signed(28)),
  fc.tuple(weekdays, some('BYSETPOS', signed(4))).map((both) => both.join(';')),
)
const rule = fc
  .oneof(
    fc.tuple(fc.constant('FREQ=MINUTELY'), fc.constantFrom('INTERVAL=20', 'INTERVAL=90', 'INTERVAL=700')),
    fc.tuple(fc.constant('FREQ=HOURLY'), interval(30), maybe(minutes)),
    fc.tuple(fc.constant('FREQ=HOURLY'), hours, maybe(weekdays)),
    fc.tuple(fc.constant('FREQ=DAILY'), interval(6), maybe(weekdays), maybe(hours), maybe(minutes)),
    fc.tuple(fc.constant('FREQ=WEEKLY'), interval(4), maybe(weekdays), maybe(hours), maybe(fc.constant('WKST=SU'))),
    fc.tuple(fc.constant('FREQ=MONTHLY'), interval(5), inMonth),
    fc.tuple(fc.constant('FREQ=MONTHLY'), some('BYMONTHDAY', fc.constantFrom(29, 30, 31, -31))),
    fc.tuple(fc.constant('FREQ=YEARLY'), interval(2), maybe(months), inMonth),
  )
  .map((parts) => parts.filter(Boolean).join(';'))
/** Any day of a year, and the eves of the changes of daylight saving. */
const day = fc.oneof(
  fc.integer({ min: 0, max: 365 }).map((ahead) => dateOfDay(dayNumber('2027-02-20') + ahead)),
  fc.constantFrom('2027-03-13', '2027-03-27', '2027-04-03', '2027-09-04', '2027-10-02', '2027-10-30', '2027-11-06'),
)
const clock = fc.constantFrom('00:00', '00:30', '01:30', '02:00', '02:15', '02:30', '08:00', '21:45', '23:30')
const end = fc.oneof(
  fc.constant({}),
  fc.record({ count: fc.integer({ min: 2, max: 12 }) }),
  fc.record({ hours: fc.integer({ min: 1, max: 2000 }) }),
)

test('a rule fires when `rrule` says, in zones on both sides of a change of daylight saving', async () => {
  const MOST = 25
  const seen = { compared: 0, acrossChange: 0, refused: 0 }
  const agrees = fc.asyncProperty(
    rule,
    day,
    clock,
    fc.constantFrom(...ZONES),
    end,
    async (rrule, date, time, zone, { count, hours }) => {
      const start = `${date}T${time}`
      // With no zone, `rrule` works on a wall clock that it calls UTC.
      const theirs = new rrules.RRule({ ...rrules.RRule.parseString(rrule), dtstart: new Date(`${start}Z`) })
      const until = hours ? instantByIntl(new Date(`${start}Z`), zone) + hours * HOUR : Infinity
      const walls = theirs.between(
        new Date(count ? 0 : NOW - DAY),
        new Date('2045-01-01'),
        true,
        (_, place) => place < 120,
      )
      const all = [...new Set(walls.map((wall) => instantByIntl(wall, zone)))].sort((a, b) => a - b)
      const expected = all
        .slice(0, count)
        .filter((at) => at > NOW && at <= until)
        .slice(0, MOST)
      const ending = count
        ? `;COUNT=${count}`
        : hours
          ? `;UNTIL=${new Date(until).toISOString().replace(/[-:]|\.000/g, '')}`
          : ''
      const ours = firingsOf(
        { start, zone, rrule: rrule + ending },
        walls.length < 120 && !ending ? expected.length : MOST,
      )
      seen.refused += Number(expected.length === 0)
      if (expected.length === 0) return assert.rejects(ours, InputError)
      const [got, wanted] = [await ours, expected].map((times) =>
        times.filter((at) => at < Date.parse('2044-12-01')).map((at) => new Date(at).toISOString()),
      )
      assert.deepEqual(got, wanted)
      const offsets = expected.map((at) => Date.parse(`${shownIn(zone, at)}Z`) - at)
      seen.compared += got.length
      seen.acrossChange += Number(new Set(offsets).size > 1)
    },
  )
  await fc.assert(agrees, { seed: 23, numRuns: 400 })
  assert.ok(seen.compared > 4000 && seen.acrossChange > 100 && seen.refused > 0, JSON.stringify(seen))
})

test('every lunar month from 1920 to 2099, and every movable festival of this century, is that of `lunar-typescript`', () => {
  for (let day = dayNumber('1920-02-20'); day < dayNumber('2100-01-01'); ) {
    const { year, month, first, length } = lunarMonthOf(day)
    const theirs = Solar.fromYmd(...dateOfDay(day).split('-').map(Number)).getLunar()
    const signed = month % 1 ? -Math.floor(month) : month
    assert.deepEqual([year, signed, day - first + 1], [theirs.getYear(), theirs.getMonth(), theirs.getDay()])
    assert.equal(lunarMonthOf(first + length - 1).first, first)
    day += length
  }
  for (let year = 2026; year < 2100; year++) {
    const ours = Object.fromEntries(lunarFestivalsOf(year))
    const spring = Lunar.fromYmd(year, 1, 1)
    const theirs = [spring.getSolar().next(-1), Lunar.fromYmd(year, 8, 15).getSolar(), spring.getJieQiTable().清明]
    assert.deepEqual(
      [ours.除夕, ours.中秋节, ours.清明节],
      theirs.map((date) => date.toYmd()),
    )
  }
})

test('a lunar rule fires on the days that `lunar-typescript` gives', async () => {
  const days = Array.from({ length: 9 * 365 }, (_, ahead) => Solar.fromYmd(2027, 3, 3).next(ahead)).map((solar) => {
    const lunar = solar.getLunar()
    return { date: solar.toYmd(), month: lunar.getMonth(), day: lunar.getDay() }
  })
  const agrees = fc.asyncProperty(
    fc.option(fc.integer({ min: 1, max: 12 })),
    fc.oneof(fc.integer({ min: 1, max: 29 }), fc.constantFrom(30, -1)),
    fc.constantFrom(...ZONES),
    async (month, day, zone) => {
      const rrule = `RSCALE=CHINESE;FREQ=${month ? `YEARLY;BYMONTH=${month}` : 'MONTHLY'};BYMONTHDAY=${day};SKIP=BACKWARD`
      const isDay = (each, place: number) => each.day === day || (Math.abs(day - 15) > 14 && days[place + 1]?.day === 1)
      const expected = days.filter((each, place) => (!month || each.month === month) && isDay(each, place)).slice(0, 8)
      assert.deepEqual(
        await datesOf({ start: '2027-03-03T09:00', rrule }, 8, zone),
        expected.map(({ date }) => date),
      )
    },
  )
  await fc.assert(agrees, { seed: 23, numRuns: 60 })
})

test('a lunar birthday is taken from its start, and one in a leap month falls back on the plain month only if asked', async () => {
  const born = Lunar.fromYmd(1965, 3, 15).getSolar().toYmd()
  assert.deepEqual(await datesOf({ start: `${born}T09:00`, rrule: 'RSCALE=CHINESE;FREQ=YEARLY' }, 2), [
    '2027-04-21',
    '2028-04-09',
  ])
  const leap = { start: '2027-03-03T09:00', rrule: 'RSCALE=CHINESE;FREQ=YEARLY;BYMONTH=5L;BYMONTHDAY=3' }
  const on = (year: number, month: number) => Lunar.fromYmd(year, month, 3).getSolar().toYmd()
  assert.deepEqual(await datesOf(leap, 2), [on(2028, -5), on(2039, -5)])
  assert.deepEqual(await datesOf({ ...leap, rrule: `${leap.rrule};SKIP=BACKWARD` }, 3), [
    on(2027, 5),
    on(2028, -5),
    on(2029, 5),
  ])
})

test("working days follow China's holidays in China, whoever the character is, and Monday to Friday never does", async () => {
  const october = { start: '2027-09-29T07:00', rrule: 'FREQ=DAILY;X-DAYS=WORK' }
  const inChina = ['2027-09-29', '2027-09-30', '2027-10-08', '2027-10-09', '2027-10-11']
  const plain = ['2027-09-29', '2027-09-30', '2027-10-01', '2027-10-04', '2027-10-05']
  assert.deepEqual(await datesOf(october, 5), inChina)
  assert.deepEqual(
    (await firingsOf(october, 5, { persona: 'josie' })).map((at) => shownIn(ZONES[0], at).slice(0, 10)),
    inChina,
  )
  assert.deepEqual(await datesOf(october, 5, 'America/New_York'), plain)
  assert.deepEqual(await datesOf({ ...october, rrule: 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR' }, 5), plain)
  assert.deepEqual(
    await datesOf({ ...october, rrule: 'FREQ=DAILY;X-DAYS=OFF' }, 8),
    [1, 2, 3, 4, 5, 6, 7, 10].map((day) => dateOfDay(dayNumber('2027-09-30') + day)),
  )
  assert.deepEqual(await datesOf({ ...october, rrule: 'FREQ=MONTHLY;X-DAYS=WORK;BYSETPOS=1' }, 2), [
    '2027-10-08',
    '2027-11-01',
  ])
})

test('a rule is read in any case or width, and a bad one is refused with its cause and stores nothing', async () => {
  const start = '2027-03-02T21:00'
  assert.deepEqual(await datesOf({ start, rrule: ' rrule:freq=weekly； byday=MO, th;' }, 2), [
    '2027-03-04',
    '2027-03-08',
  ])
  assert.deepEqual(await datesOf({ start, rrule: 'FREQ=DAILY;UNTIL=20270303' }, 5), ['2027-03-02', '2027-03-03'])
  const her = await openCompanion({ now: () => NOW })
  for (const [reminder, cause] of [
    [{ rrule: 'FREQ=SECONDLY' }, /FREQ=SECONDLY/],
    [{ rrule: 'BYDAY=MO' }, /FREQ/],
    [{ rrule: 'FREQ=DAILY;INTERVAL=0' }, /INTERVAL=0/],
    [{ rrule: 'FREQ=DAILY;FREQ=WEEKLY' }, /FREQ=WEEKLY/],
    [{ rrule: 'FREQ=YEARLY;BYWEEKNO=3' }, /BYWEEKNO/],
    [{ rrule: 'FREQ=WEEKLY;BYDAY=2TU' }, /WEEKLY/],
    [{ rrule: 'FREQ=DAILY;COUNT=2;UNTIL=20270401' }, /COUNT.*UNTIL/],
    [{ rrule: 'FREQ=DAILY;UNTIL=20270431' }, /20270431/],
    [{ rrule: 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30' }, /一次也不会/],
    [{ start: '2027-02-30T09:00' }, /start/],
    [{ start: '2027-03-02T21:00Z' }, /不带时区/],
    [{ start: '2027-03-02T09:00' }, /已经过了/],
    [{ zone: 'Mars/Olympus' }, /zone/],
    [{ text: ' ' }, /text/],
    [{ rule: 'FREQ=DAILY' }, /rule/],
  ])
    await assert.rejects(
      her.remind({ text: '吃药', start, ...reminder }),
      (error) => error instanceof InputError && cause.test(error.message),
      JSON.stringify(reminder),
    )
  assert.deepEqual([her.agenda(), her.changes()], [[], []])
})

test('the abbreviation of a zone means its region all year, or is refused if several share it', async () => {
  assert.deepEqual(
    ['BST', 'est', 'PST', 'GMT'].map((zone) => zoneShape.parse(zone)),
    ['Europe/London', 'America/New_York', 'America/Los_Angeles', 'UTC'],
  )
  for (const zone of ['CST', 'IST', 'ART']) assert.throws(() => zoneShape.parse(zone), InputError)
  assert.deepEqual(await firingsOf({ start: '2027-07-01T15:00', zone: 'PST' }, 2), [
    Date.parse('2027-07-01T21:00Z') + 60 * MINUTE,
  ])
})

test('what is due follows the clock, the zone and the calendar, though the agenda itself has not changed', async () => {
  const { library, her } = await reader({ hasModel: false })
  await library.remind({ text: '打卡', start: '2027-03-03T09:00', rrule: 'FREQ=DAILY;X-DAYS=WORK' })
  const { agenda } = her.state
  const scene = { ...her.scene(), at: Date.parse('2027-03-03T09:01+08:00') }
  const dayOff = { ...scene.persona, calendar: calendarShape.parse({ daysOff: { 放假: ['2027-03-03'] } }) }
  for (const other of [{ at: scene.at - HOUR }, { userZone: 'Europe/London' }, { persona: dayOff }]) {
    assert.equal(dueItems(agenda, scene).length, 1)
    assert.deepEqual(dueItems(agenda, { ...scene, ...other }), [])
  }
})
