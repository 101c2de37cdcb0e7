import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR, localTime, MINUTE } from '../../src/base/time.js'
import { acquainted, at } from '../support/life.js'

const willing = (options = {}) => acquainted({ proactive: true, baseShareChance: 0, ...options })

/** Lets time pass as a host would, and gives the messages that she started. */
async function idle(life, duration: number) {
  const sent = []
  for (const end = life.now + duration; life.now < end; life.wait(5 * MINUTE)) {
    await life.her.reachOut()
    for (const owed of life.her.owed()) sent.push({ ...owed, ...(await life.answer(owed)), at: life.now })
  }
  return sent
}

test('she is silent through an exam, and then asks once, in the last chat only', async () => {
  const life = await willing({ start: at('14:00') })
  await life.say('考试去了 五点出来', { chat: 'b' })
  const sent = await idle(life, 8 * HOUR)
  assert.deepEqual(
    sent.map(({ chat }) => chat),
    ['b'],
  )
  assert.ok(sent[0].at >= at('17:00'))
  assert.match(sent[0].cue, /不埋怨.*考试/)
})

test('with no reason, or with proactive off, she does not text first', async () => {
  assert.deepEqual(await idle(await willing(), 2 * DAY), [])
  const off = await willing({ proactive: false, start: at('14:00') })
  await off.say('考试去了 五点出来')
  assert.deepEqual(await idle(off, DAY), [])
})

test("quiet hours are the user's, cross midnight, and are checked again at sending", async () => {
  const life = await willing({ start: at('10:00'), userTimeZone: 'Europe/Berlin' })
  await life.say('我在医院排队体检，五点结束')
  const [sent] = await idle(life, 12 * HOUR)
  assert.ok(localTime(sent.at, 'Europe/Berlin').minute >= 8 * 60)

  const late = await willing({ start: at('21:00') })
  await late.say('开会去了 十点半出来')
  late.goTo(at('22:58'))
  await late.her.reachOut()
  const [owed] = late.her.owed()
  late.goTo(at('23:02'))
  assert.equal((await late.her.compose(owed.id)).stale, true)
  assert.match(late.her.status().notTextingFirst, /免打扰/)
})

test('she backs off, stops after three unanswered, and starts again when the user writes', async () => {
  const life = await willing()
  for (const plan of ['明天上午面试', '明天下午体检', '后天考试', '周五答辩', '周六搬家', '周日比赛'])
    await life.say(plan)
  const sent = await idle(life, 6 * DAY)
  assert.equal(sent.length, 3)
  assert.ok(sent[1].at - sent[0].at >= 4 * HOUR && sent[2].at - sent[1].at >= DAY)
  assert.match(life.her.status().notTextingFirst, /三次没有回音/)
  await life.say('你好')
  assert.equal(life.her.status().notTextingFirst, null)
})

test('she texts first three times a day at most, even when answered', async () => {
  const life = await willing({ start: at('08:10') })
  for (const plan of ['今天上午9点面试', '今天中午12点聚餐', '今天下午2点体检', '今天下午5点开会', '今天晚上7点考试'])
    await life.say(plan)
  let count = 0
  while (life.now < at('22:50')) {
    const sent = await idle(life, 5 * MINUTE)
    count += sent.length
    if (sent.length > 0) await life.say('嗯')
  }
  assert.equal(count, 3)
})

test('a failing model is not being ignored: retries are bounded, and status says why', async () => {
  const life = await willing({ start: at('14:00') })
  await life.say('考试去了 五点出来')
  life.goTo(at('17:10'))
  let attempts = 0
  for (; life.now < at('21:00'); life.wait(MINUTE)) {
    await life.her.reachOut()
    for (const { id } of life.her.owed().filter(({ dueAt }) => dueAt <= life.now)) {
      attempts++
      await life.her.compose(id)
      await life.her.failed(id)
    }
  }
  assert.equal(attempts, 3)
  assert.equal(life.her.state.outreach.unanswered, 0)
  assert.match(life.her.status().notTextingFirst, /失败/)
})
