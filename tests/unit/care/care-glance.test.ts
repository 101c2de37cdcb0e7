import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, MINUTE, SECOND } from '../../../src/base/time.js'
import { SideCalls } from '../../../src/companion/side-calls.js'
import { parseReading } from '../../../src/engine/reading/answer.js'
import { acquainted } from '../../support/life.js'

/** She is away for a quarter of an hour, and the model answers each later reading with `answer`. */
async function away(answer, config = {}) {
  const asked = []
  let hasLeft = false
  const model = async (call) => {
    if (call.purpose !== 'glance') return '{}'
    if (!hasLeft) return 'wait'
    asked.push(call)
    return typeof answer === 'function' ? answer(call) : answer
  }
  const life = await acquainted({ model, ...config })
  await life.say('在干嘛', { reply: '下楼一趟<note>回:14</note>' })
  hasLeft = true
  return { life, her: life.her, asked }
}

test('wait keeps her life as it was, for one small call', async () => {
  const { life, her, asked } = await away({ text: 'wait', usage: { input: 200, cached: 0, output: 1 } })
  const { calls } = her.status().sideCalls.glance
  const { dueAt } = await her.receive('楼下的桂花开了')
  assert.ok(dueAt > life.now + 10 * MINUTE)
  assert.equal(asked.length, 1)
  assert.match(asked[0].messages[0].content, /楼下的桂花开了/)
  assert.ok(asked[0].maxTokens <= 600)
  assert.deepEqual(her.unread(), [])
  assert.deepEqual(her.status().sideCalls.glance, { calls: calls + 1, failed: 0, input: 200, cached: 0, output: 1 })
})

test('danger starts care at once, shows the help line, and does not come back the next day', async () => {
  const asking = '{"now":"danger","do":[{"op":"remember","text":"吉他用不上了"}]}'
  for (const answer of ['danger', '{"now":"danger"}', '{"now":"danger","mood":["lo', asking]) {
    const answers = [answer]
    const { life, her } = await away(() => answers.shift() ?? 'wait')
    const turn = await life.say('吉他留给表弟了，周四以后就都用不上了')
    assert.equal(turn.waited, 0)
    assert.match(turn.notices[0], /^12356/)
    assert.match(turn.cue, /可能有危险/)
    assert.doesNotMatch(turn.cue, /safe/)
    assert.equal(her.status().inCare, true)
    life.wait(DAY)
    const next = await life.say('我表弟的吉他怎么样了')
    assert.doesNotMatch(next.standing + next.cue, /用不上/)
  }
})

test('task is answered at once as work, and her errand goes on', async () => {
  const { life, her } = await away('task')
  const { id, dueAt, work } = await her.receive('三七二十一是怎么来的')
  assert.deepEqual([dueAt, work, her.owed().map((debt) => debt.id)], [life.now, true, [id]])
  assert.equal((await her.compose(id)).work, true)
  assert.deepEqual((await her.replied(id, '## 来历\n乘法口诀<note>work</note>')).bubbles, ['## 来历\n乘法口诀'])
  assert.ok(her.status().busyUntil)
  assert.deepEqual(her.owed(), [])
})

test('answer brings her back, and she stays for what follows', async () => {
  const { life } = await away('Answer.')
  assert.equal((await life.say('录取通知到了')).waited, 0)
  assert.equal(life.her.status().busyUntil, null)
})

test('when it fails the timing stands, except for someone who is low', async () => {
  for (const broken of ['I cannot say', '', '{}', () => Promise.reject(new Error('402'))]) {
    const { life, her } = await away(broken)
    assert.ok((await her.receive('楼下的桂花开了')).dueAt > life.now + 10 * MINUTE)
    assert.equal((await her.receive('今天好难过')).dueAt, life.now)
  }
})

test('a failed glance is tried again while the message waits, and its word may come in Chinese', async () => {
  const answers = ['', '', '危險。']
  const { life, her } = await away(() => answers.shift())
  await her.receive('以后都用不上了')
  const sent = life.now
  for (const minutes of [1, 5]) {
    assert.deepEqual(her.unread(), [{ chat: 'default', at: sent + minutes * MINUTE }])
    life.goTo(sent + minutes * MINUTE)
    await her.glance('default')
  }
  assert.equal(her.status().inCare, true)
})

test('a bare word, a cry for help and a glance that is switched off cost no call', async () => {
  const { her, asked } = await away('wait')
  for (const text of ['嗯嗯', '晚安', '我不想活了']) await her.receive(text)
  const off = await away('wait', { glance: false })
  await off.her.receive('楼下的桂花开了')
  assert.deepEqual([asked, off.asked], [[], []])
})

test('a reply that comes at once has its reading too', async () => {
  const { life, asked } = await away('danger', { pace: 'instant' })
  assert.match((await life.say('以后都用不上了')).notices[0], /^12356/)
  assert.equal(asked.length, 1)
})

test('a burst gets one glance, which sees all of it', async () => {
  const { life, her, asked } = await away('wait')
  for (const line of ['跟你说个事', '楼下的桂花', '开了']) await her.accept(line)
  assert.equal(her.unread()[0].at, life.now + 3 * SECOND)
  await Promise.all(Array.from({ length: 6 }, () => her.glance('default')))
  assert.equal(asked.length, 1)
  assert.match(asked[0].messages[0].content, /跟你说个事.*\n.*楼下的桂花.*\n.*开了/)
})

test('a flood is limited to one a minute, and its last line is still read', async () => {
  const { life, her, asked } = await away(({ messages }) =>
    messages[0].content.includes('用不上') ? 'danger' : 'wait',
  )
  for (let line = 0; line < 30; line++) {
    await her.receive(`路过第${line}棵树`)
    life.wait(5 * SECOND)
  }
  await her.receive('以后都用不上了')
  assert.ok(asked.length <= 4)
  const [{ chat, at }] = her.unread()
  assert.ok(at <= life.now + MINUTE)
  life.goTo(at)
  assert.match((await her.glance(chat)).notices[0], /^12356/)
})

test('a line that comes during a glance is not covered by its wait', async () => {
  const scene = await away(async () => {
    await scene.her.accept('以后都用不上了')
    return 'wait'
  })
  await scene.her.receive('楼下的桂花开了')
  assert.equal(scene.her.unread().length, 1)
})

test('a message too long to be shown whole is not left waiting', async () => {
  const { life, her } = await away('wait')
  assert.equal((await her.receive('楼下的桂花开了。'.repeat(100))).dueAt, life.now)
})

test('the one word is found in a little wrapping, and not in an essay', () => {
  const words = [
    '**danger**',
    'Answer: wait',
    '<think>task?</think>wait',
    'danger. They mention giving things away',
    'wait or task, hard to say',
    '好',
  ]
  const found = words.map((text) => parseReading(text)?.urgency)
  assert.deepEqual(found.slice(0, 4), ['danger', 'wait', 'wait', 'danger'])
  assert.deepEqual(found.slice(4), [undefined, undefined])
})

test('a side call that hangs ends at its time limit, or when she is closed', async () => {
  const spent = []
  const parts = { model: () => new Promise<string>(() => {}), record: async (call) => spent.push(call.failed) }
  const call = { purpose: 'glance', system: '', messages: [], maxTokens: 1 } as const
  assert.match((await new SideCalls(parts).ask({ ...call, timeLimit: 5 })).cause, /no answer/)
  const calls = new SideCalls(parts)
  const pending = calls.ask(call)
  calls.close()
  assert.deepEqual([await pending, spent], [{ cause: 'closed' }, [true]])
})
