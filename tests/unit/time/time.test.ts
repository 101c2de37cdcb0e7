import assert from 'node:assert/strict'
import { test } from 'node:test'
import { clockText, HOUR, instant, localTime, MINUTE } from '../../../src/base/time.js'
import { hoursShape } from '../../../src/base/time-shapes.js'
import { zoneShape } from '../../../src/base/zones.js'
import { WORDS } from '../../../src/language/index.js'

test('local time agrees with Intl through changes of offset', () => {
  for (const [timeZone, around] of [
    ['Europe/Berlin', '2027-03-27'],
    ['America/New_York', '2027-11-06'],
    ['Australia/Lord_Howe', '2027-04-02'],
    ['Asia/Kathmandu', '2027-12-30'],
  ]) {
    const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
    for (let at = Date.parse(around); at < Date.parse(around) + 72 * HOUR; at += 25 * MINUTE) {
      const { date, minute } = localTime(at, timeZone)
      assert.equal(`${date} ${clockText(minute)}`, format.format(at))
    }
  }
})

test('noon on the day that the clocks change is noon', () => {
  assert.equal(instant('2027-03-28', 12 * 60, 'Europe/Berlin'), Date.parse('2027-03-28T12:00+02:00'))
})

test('a zone is read as people type it, and a place that has none is refused', () => {
  for (const [zone, ...typed] of [
    [
      'Asia/Shanghai',
      ' asia/shanghai ',
      '北京',
      '北京时间',
      '中国标准时间',
      'UTC+8',
      'ＧＭＴ＋８',
      '+08:00',
      '东八区',
      'Shanghai',
    ],
    ['America/New_York', 'New York', '紐約', 'new york time'],
    ['Etc/GMT+5', 'UTC-5', 'utc -05:00', '西五区', 'Etc/GMT+5'],
    ['Australia/Darwin', 'UTC+9:30'],
    ['UTC', 'UTC', 'GMT+0'],
  ])
    for (const written of typed) assert.equal(zoneShape.parse(written), zone, written)
  for (const written of ['', '火星', 'UTC+30', '+08:10', 'Mars/Base', 8])
    assert.throws(() => zoneShape.parse(written), /时区/)
})

test('a stretch of the day is read as people type it', () => {
  for (const [hours, ...typed] of [
    ['22:00-00:00', '22:00-24:00', '22-24', '10pm to 12am'],
    ['23:30-08:00', '23：30～8：00', '23点半到8点', '11:30 PM – 8 AM', '23:30——次日08:00'],
    ['00:00-23:59', '0:00-24:00'],
  ])
    for (const written of typed) assert.equal(hoursShape.parse(written), hours, written)
  for (const written of ['22:00', '22:00-25:00', '24:30-8:00', '22:70-8', '13pm-8am', '1-2-3', '-'])
    assert.throws(() => hoursShape.parse(written), /时段/, written)
})

test('dates are written in either language', () => {
  const written = (language) =>
    `${WORDS[language].dates.weekday('2027-03-02')} ${WORDS[language].dates.date('2027-03-02')}`
  assert.deepEqual([written('zh'), written('en')], ['周二 3月2日', 'Tuesday 2 March'])
})
