import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR } from '../../../src/base/time.js'
import { chartOf } from '../../../src/engine/index.js'
import { at, live } from '../../support/life.js'

test("a feeling that has passed by evening still shows in the day's sample", async () => {
  const life = await live({ start: at('10:00'), pace: 'instant' })
  await life.say('最喜欢你了', { pause: 10 * HOUR })
  const morning = life.her.state.history[0].emotions
  await life.say('嗯', { pause: DAY })
  await life.say('嗯')
  const [first, second] = life.her.state.history.map(({ emotions }) => emotions)
  const raised = Object.keys(morning).filter((key) => morning[key] > second[key])
  assert.ok(raised.length > 0)
  for (const key of raised) assert.equal(first[key], morning[key])
})

test('a clock that jumps a year and is corrected costs the chart nothing', async () => {
  for (const jump of [365 * DAY, -365 * DAY]) {
    const life = await live({ pace: 'instant' })
    await life.talk(5, DAY)
    const { now } = life
    life.wait(jump)
    await life.say('在干嘛')
    life.goTo(now)
    await life.say('在干嘛')
    const days = chartOf(life.her.state.history, life.her.scene()).map(({ date }) => date.slice(8))
    assert.deepEqual(days, ['12', '13', '14', '15', '16', '17'])
  }
})
