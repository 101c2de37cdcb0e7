import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { HOUR, localTime, MINUTE } from '../../src/base/time.js'
import { until } from '../support/rig.mjs'
import {
  aWhile,
  type Chat,
  exchange,
  lastOf,
  newDay,
  notices,
  owedTo,
  type Rig,
  replies,
  rigWith,
  stateOf,
  viewOf,
} from './chatting.js'

// With no reflection to wait for, the rules file the plans that she asks about.
let rig: Rig
before(async () => {
  rig = await rigWith({ proactive: true, reflect: false })
})
after(() => rig?.close())

/** They go in at two, and the reading makes a big day of it. */
async function offTo(chat: Chat, text: string): Promise<void> {
  const today = localTime(rig.now(), 'Asia/Shanghai').date
  rig.model.sides.glance = JSON.stringify({
    now: 'wait',
    do: [{ op: 'day', text, at: `${today} 14:00`, until: '17:00' }],
  })
  await exchange(rig, chat, `${text}去了 五点出来`)
}

test('she is silent through an exam, then asks about it once, in that chat alone', async () => {
  const other = await newDay(rig, '13:50')
  await exchange(rig, other, '中午好')
  const chat = await rig.open()
  await rig.advanceClock(10 * MINUTE)
  await offTo(chat, '考试')
  await rig.advanceClock(2 * HOUR + 45 * MINUTE)
  await aWhile()
  assert.equal(chat.requests().length, 1)

  await rig.advanceClock(2 * HOUR + 30 * MINUTE)
  await replies(chat, 2)
  assert.match(lastOf(chat.requests()[1]), /考试/)
  await rig.advanceClock(HOUR)
  await aWhile()
  assert.deepEqual([chat.requests().length, other.requests().length], [2, 1])
})

test('when she chooses not to write, nothing is shown or tried again', async () => {
  const chat = await newDay(rig, '14:00')
  await offTo(chat, '答辩')
  const shown = async () => [await chat.replies(), await notices(chat), (await viewOf(rig)).unread]
  const before = await shown()
  rig.model.reply('<note>skip</note>')
  await rig.advanceClock(5 * HOUR + 15 * MINUTE)
  await until(() => stateOf(rig).outreach.passedAt, 'her to let it pass')
  await rig.advanceClock(HOUR)
  await aWhile()
  assert.ok(before.every(Array.isArray))
  assert.deepEqual(await shown(), before)
  assert.deepEqual([chat.requests().length, stateOf(rig).outreach.bigDays.unanswered], [2, 0])
  assert.equal(await exchange(rig, chat, '我回来了', '回来啦'), '回来啦')
})

test('a model that fails her three times is not counted as being ignored', async () => {
  const chat = await newDay(rig, '14:00')
  await offTo(chat, '面试')
  rig.model.reply({ status: 400 }, { status: 400 }, { status: 400 })
  await rig.advanceClock(5 * HOUR + 15 * MINUTE)
  for (const failures of [1, 2]) {
    await until(() => owedTo(rig, chat)?.failures === failures, `failure ${failures}`)
    await rig.advanceClock(5 * MINUTE)
  }
  await until(() => stateOf(rig).outreach.failedAt, 'her to give up')
  await rig.advanceClock(HOUR)
  await aWhile()
  assert.deepEqual([chat.requests().length, stateOf(rig).outreach.unanswered], [4, 0])
})

test('she does not text first in quiet hours', async () => {
  await rig.restart({ config: { seed: 7, proactive: true, reflect: false, quietHours: '17:00-08:00' } })
  const chat = await newDay(rig, '14:00')
  await exchange(rig, chat, '体检去了 五点出来')
  await rig.advanceClock(5 * HOUR + 15 * MINUTE)
  await aWhile()
  assert.equal(chat.requests().length, 1)
})
