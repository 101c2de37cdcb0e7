import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { clockText, DAY, HOUR, localTime, MINUTE } from '../../../src/base/time.js'
import { later, type Scene } from '../../../src/engine/scene.js'
import { calendarShape } from '../../../src/engine/schedule/calendar.js'
import { dayAt, sleepBetween, slotAt, timeline } from '../../../src/engine/schedule/clock.js'
import { factsSoFar } from '../../../src/engine/schedule/facts.js'
import { routineShape, SLOTS } from '../../../src/engine/schedule/routine.js'
import { dayLabel, dayWords, occasionsOf, seasonWords } from '../../../src/engine/schedule/words.js'
import { herAt } from '../../support/her.js'
import { sceneAt } from '../../support/scene.js'

const labelOf = (scene: Scene): string => dayLabel(dayAt(scene), scene)
const marked = (scene: Scene, { metOn, userBirthday = undefined }): string[] =>
  occasionsOf({ metOn, profile: { birthday: userBirthday } }, scene)
const kindOn = (date: string): string => dayAt(herAt(`${date} 12:00`)).kind
const withCalendar = (scene: Scene, calendar: unknown): Scene => ({
  ...scene,
  persona: { ...scene.persona, calendar: calendarShape.parse(calendar) },
})

test('a workday has ten slots, each within eight minutes of its usual time', () => {
  const usual = [0, 420, 510, 540, 690, 750, 840, 1020, 1140, 1350]
  const starts = new Set<number>()
  for (let seed = 0; seed < 30; seed++) {
    const midnight = herAt('2027-01-12 00:00', { seed })
    const slots = timeline(later(midnight, midnight.at + 12 * HOUR))
    assert.deepEqual(
      slots.map(({ id }) => id),
      SLOTS,
    )
    for (const [index, { startsAt }] of slots.entries())
      assert.ok(Math.abs((startsAt - midnight.at) / MINUTE - (usual[index] ?? 0)) <= 8)
    starts.add(slots[1]?.startsAt ?? 0)
  }
  assert.ok(starts.size > 5)
})

test('12:10 is lunch and 03:00 is sleep on every day of a year', () => {
  const start = herAt('2027-01-01 00:00')
  for (let day = 0; day < 365; day++) {
    assert.equal(slotAt(later(start, start.at + day * DAY + 730 * MINUTE)).id, 'lunch')
    assert.equal(slotAt(later(start, start.at + day * DAY + 3 * HOUR)).id, 'sleep')
  }
})

test('every instant lies in its slot, in any zone and with any shift', () => {
  const zones = fc.constantFrom('Asia/Shanghai', 'Europe/Berlin', 'America/Santiago', 'Pacific/Kiritimati')
  const instants = fc.integer({ min: Date.parse('2026-01-01'), max: Date.parse('2040-01-01') })
  fc.assert(
    fc.property(instants, zones, fc.integer({ min: -24, max: 24 }), (at, timeZone, halves) => {
      const scene = sceneAt(at, { settings: { timeZone, shiftHours: halves / 2 } })
      const slot = slotAt(scene)
      assert.ok(slot.startsAt <= at && at < slot.endsAt)
      assert.equal(slotAt(later(scene, slot.endsAt)).startsAt, slot.endsAt)
    }),
    { seed: 1, numRuns: 150 },
  )
})

test("her slot follows her clock, not the user's", () => {
  const scene = sceneAt('2027-01-12T04:10Z', { settings: { userTimeZone: 'Europe/Berlin' } })
  assert.equal(slotAt(scene).id, 'lunch')
  assert.equal(clockText(localTime(scene.at, scene.userZone).minute), '05:10')
})

test('she lies in at the weekend, but not on a make-up workday', () => {
  assert.equal(slotAt(herAt('2027-01-30 08:00')).id, 'sleep')
  assert.equal(slotAt(herAt('2027-01-31 08:00')).id, 'waking')
  assert.equal(labelOf(herAt('2027-01-31 08:00')), '调休上班')
})

test('a night owl at 01:00 on Saturday is still in Friday evening, with its facts', () => {
  const settings = { shiftHours: 3 }
  const night = herAt('2027-01-16 01:00', { settings })
  assert.equal(slotAt(night).id, 'evening')
  assert.equal(dayAt(night).kind, 'workday')
  assert.match(String(dayWords('2027-01-01', [], new Set(), night)[0]), /周六，按你的作息算周五/)
  assert.deepEqual(factsSoFar(night), factsSoFar(herAt('2027-01-15 23:30', { settings })))
})

test('a bedtime may come before midnight', () => {
  const persona = { routine: { workday: { sleepy: { at: '21:30' }, sleep: { at: '22:15' } } } }
  const slot = slotAt(sceneAt('2027-01-12T22:40+08:00', { persona }))
  assert.equal(slot.id, 'sleep')
  assert.equal(localTime(slot.endsAt, 'Asia/Shanghai').date, '2027-01-13')
})

test('a bad time names its field', () => {
  const refusal = (day: unknown) => () => routineShape.parse({ workday: day }, 'routine')
  assert.throws(refusal({ evening: { at: '7pm' } }), /routine\.workday\.evening\.at.*7pm/)
  assert.throws(refusal({ sleepy: { at: '25:00' } }), /routine\.workday\.sleepy\.at.*25:00/)
  assert.throws(refusal({ lunch: { at: '15:00' } }), /routine\.workday\.lunch\.at.*应晚于/)
  assert.throws(refusal({ sleep: { at: '21:00' } }), /routine\.workday\.sleep\.at.*应晚于/)
})

test('a routine as typed reads like a clean one, and can be saved and read again', () => {
  const read = routineShape.parse({ Workday: { WAKING: { at: ' 6：30 ' } } })
  assert.deepEqual(read, routineShape.parse({ workday: { waking: { at: '06:30' } } }))
  assert.deepEqual(routineShape.parse(JSON.parse(JSON.stringify(read))), read)
})

test('the neutral routine names no city or job and has no facts', () => {
  const scene = sceneAt('2027-01-12T21:00+08:00')
  assert.doesNotMatch(JSON.stringify(timeline(scene)), /济南|班|公司|校|公交/)
  assert.deepEqual(factsSoFar(scene), [])
})

test('sleep is counted to the minute over days, and estimated over years', () => {
  const scene = herAt('2027-01-13 12:00')
  const [night] = timeline(scene)
  assert.ok(night)
  assert.equal(sleepBetween(scene.at - DAY, scene.at, scene), night.endsAt - night.startsAt)
  assert.equal(sleepBetween(night.endsAt - HOUR, scene.at, scene), HOUR)
  assert.equal(sleepBetween(scene.at, scene.at - DAY, scene), 0)
  const hoursADay = sleepBetween(scene.at - 9000 * DAY, scene.at, scene) / HOUR / 9000
  assert.ok(hoursADay > 7 && hoursADay < 8)
})

test('the calendar knows breaks, and past its end weekends and festivals', () => {
  const dates = ['2027-02-08', '2027-02-14', '2027-02-20', '2030-02-04', '2030-02-06', '2040-10-02', '2040-10-06']
  assert.deepEqual(dates.map(kindOn), ['holiday', 'workday', 'weekend', 'holiday', 'workday', 'holiday', 'weekend'])
  assert.deepEqual(marked(herAt('2030-02-03 12:00'), { metOn: '2030-02-01' }), ['春节'])
})

test("a user's calendar extends and outranks the table", () => {
  const calendar = {
    daysOff: { '2027 年假': ['2027-01-31'] },
    makeUpWorkdays: ['2027-10-07'],
    festivals: { 2036: { 春节: '2036-01-28' } },
  }
  const on = (date: string): Scene => withCalendar(herAt(`${date} 12:00`), calendar)
  assert.equal(labelOf(on('2027-01-31')), '年假')
  assert.equal(dayAt(on('2027-10-07')).kind, 'workday')
  assert.equal(labelOf(on('2036-01-29')), '春节放假')
})

test('a calendar with an impossible or contradictory date is refused', () => {
  assert.throws(() => calendarShape.parse({ makeUpWorkdays: ['2027-02-30'] }), /makeUpWorkdays\[0\]/)
  assert.throws(
    () => calendarShape.parse({ daysOff: { 假: ['2027-03-01'] }, makeUpWorkdays: ['2027-03-01'] }),
    /既放假/,
  )
})

test('a world without days off has no weekend and no festival', () => {
  const scene = sceneAt('2027-02-06T12:00+08:00', { persona: { routine: { daysOff: false } } })
  assert.equal(dayAt(scene).kind, 'workday')
  assert.deepEqual(marked(scene, { metOn: '2027-02-01' }), [])
})

test('birthdays and anniversaries are occasions, but the day of meeting is not', () => {
  const on = (date: string, metOn: string, userBirthday?: string) =>
    marked(herAt(`${date} 12:00`), { metOn, userBirthday })
  assert.deepEqual(on('2027-11-08', '2026-11-08'), ['你的生日', '你们认识满1年'])
  assert.deepEqual(on('2027-04-11', '2027-01-01'), ['你们认识满一百天'])
  assert.deepEqual(on('2027-02-28', '2027-02-28', '02-29'), ['对方的生日'])
  assert.deepEqual(on('2028-02-28', '2028-02-28', '02-29'), [])
})

test("the year's last season runs on into January", () => {
  const seasons = [
    { from: '11-1', words: ['冷'] },
    { from: '04-01', words: ['暖'] },
  ]
  const seasonOn = (date: string) => seasonWords(sceneAt(`${date}T12:00+08:00`, { persona: { life: { seasons } } }))
  assert.deepEqual(['2027-01-10', '2027-04-01', '2027-12-01'].map(seasonOn), ['冷', '暖', '冷'])
})

test('an English character has an English neutral day, and no Chinese holidays unless it asks', () => {
  const on = (date: string, routine = {}) => sceneAt(`${date}T15:00+08:00`, { persona: { language: 'en', routine } })
  assert.equal(slotAt(on('2027-01-12')).doing, 'busy with the afternoon')
  assert.deepEqual(
    ['2027-02-08', '2027-01-31', '2030-10-01'].map((date) => dayAt(on(date)).kind),
    ['workday', 'weekend', 'workday'],
  )
  assert.deepEqual(marked(on('2027-02-06'), { metOn: '2027-02-01' }), [])
  assert.deepEqual(marked(on('2027-12-25'), { metOn: '2027-02-01' }), ['Christmas Day'])
  assert.equal(dayAt(on('2027-02-08', { holidays: 'china' })).kind, 'holiday')
})
