import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY } from '../../../src/base/time.js'
import { bodyAt, bodyWords } from '../../../src/engine/cycle/turn.js'
import { later } from '../../../src/engine/scene.js'
import { herAt } from '../../support/her.js'
import { sceneAt } from '../../support/scene.js'

const BORN = '2027-01-12'

test('every length goes through the four phases in order and starts again', () => {
  for (let cycleLength = 21; cycleLength <= 35; cycleLength++) {
    const start = herAt(`${BORN} 12:00`, { settings: { cycleLength, cycleDayStart: 1 } })
    const on = (day: number) => bodyAt({ bornOn: BORN }, later(start, start.at + day * DAY))
    const days = Array.from({ length: cycleLength }, (_, day) => on(day))
    assert.deepEqual([...new Set(days.map((body) => body?.phase))], ['period', 'follicular', 'ovulation', 'luteal'])
    assert.equal(days.at(-1)?.phase, 'luteal')
    assert.equal(on(cycleLength)?.phase, 'period')
    assert.doesNotMatch(days.map((body) => bodyWords(body, herAt('2027-01-12 12:00'))).join(), /\d|第.+天/)
  }
})

test('twenty fresh starts in one day find the same body', () => {
  const bodies = Array.from({ length: 20 }, (_, hour) =>
    JSON.stringify(bodyAt({ bornOn: BORN }, herAt(`2027-02-03 ${String(hour).padStart(2, '0')}:30`))),
  )
  assert.equal(new Set(bodies).size, 1)
})

test('she starts on the day that is set, and a period costs her more', () => {
  const on = (cycleDayStart: number) =>
    bodyAt({ bornOn: BORN }, herAt(`${BORN} 12:00`, { settings: { cycleDayStart } }))
  assert.deepEqual(
    [2, 9, 14, 25].map((day) => on(day)?.phase),
    ['period', 'follicular', 'ovulation', 'luteal'],
  )
  assert.ok((on(2)?.drain ?? 0) > (on(9)?.drain ?? 0))
})

test('an imported cycle takes the place of her own, also before its first day', () => {
  const imported = { bornOn: BORN, cycle: { firstDay: '2027-01-20', length: 30 } }
  assert.equal(bodyAt(imported, herAt('2027-02-19 12:00'))?.phase, 'period')
  assert.equal(bodyAt(imported, herAt('2027-01-19 12:00'))?.phase, 'luteal')
})

test('a persona without a cycle has none, whatever the settings say', () => {
  assert.equal(
    bodyAt({ bornOn: BORN }, sceneAt('2027-01-12T12:00+08:00', { settings: { cycleDayStart: 1 } })),
    undefined,
  )
})
