import assert from 'node:assert/strict'
import { test } from 'node:test'
import { clockText, HOUR, instant, localTime, MINUTE } from '../../src/base/time.js'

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
