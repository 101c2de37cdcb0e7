import assert from 'node:assert/strict'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { lock } from '../../src/store/lock.js'
import { until } from '../support/rig.mjs'
import {
  aWhile,
  CUE,
  contents,
  exchange,
  HER_DELAY,
  heldOpen,
  lastOf,
  newDay,
  notices,
  owedTo,
  pluginRow,
  type Rig,
  replies,
  rigWith,
  systemOf,
  texts,
  write,
} from './chatting.js'

/** Another plugin, which holds up the first step that mentions 手滑 until it is stopped. */
const SLOW_PLUGIN = `
let held = false
export function apply(ctx) {
  ctx.on('agent/pre-step', async ({ messages, signal }, next) => {
    if (held || !JSON.stringify(messages).includes('手滑')) return next()
    held = true
    console.log('holding the step')
    await new Promise((resolve) => signal.addEventListener('abort', resolve))
    return next()
  })
}`

let rig: Rig
before(async () => {
  rig = await rigWith({}, { patch: [pluginRow('slow', SLOW_PLUGIN)] })
})
after(() => rig?.close())

test('the message shows at once, and the model is called only when her delay is over', async () => {
  const chat = await rig.open()
  let calledAt = 0
  rig.model.reply(() => {
    calledAt = rig.now()
    return '刚洗完碗'
  })
  const sentAt = rig.now()
  await chat.send('你好呀')
  assert.deepEqual(await replies(chat, 1), ['刚洗完碗'])
  const lines = await chat.transcript()
  assert.ok(calledAt - sentAt >= 2000, `called after ${calledAt - sentAt} ms`)
  assert.ok(lines[0].role === 'user' && lines[0].time < calledAt)
})

test('a burst is answered by one model call', async () => {
  const chat = await newDay(rig)
  const burst = ['那个', '周六', '去爬山吗']
  for (const text of burst) await chat.send(text)
  await until(async () => (await texts(chat, 'user')).length === 3 && owedTo(rig, chat)?.count === 3)
  await rig.advanceClock(HER_DELAY)
  assert.equal((await replies(chat, 1)).length, 1)
  assert.equal(chat.requests().length, 1)
  const sent = contents(chat.requests()[0])
  assert.deepEqual(
    sent.filter((text) => burst.includes(text)),
    burst,
  )
  assert.equal(sent.filter((text) => CUE.test(text)).length, 1)
})

for (const mode of ['queue', 'steer']) {
  test(`a message (${mode}) that cuts in drops the unsent reply from the chat and from her history`, async () => {
    const chat = await newDay(rig)
    const saturday = heldOpen({ reasoning: '想想周六', text: '周六可以啊' })
    rig.model.reply(saturday.answer)
    await write(rig, chat, '周六去爬山吗')
    await rig.advanceClock(HER_DELAY)
    await until(() => chat.requests().length === 1)

    await write(rig, chat, '不对 周日', { mode })
    saturday.finish()
    await rig.advanceClock(HER_DELAY)
    assert.equal((await replies(chat, 1)).length, 1)
    assert.equal(chat.requests().length, 2)
    assert.ok(contents(chat.requests()[1]).includes('不对 周日'))
    assert.doesNotMatch(JSON.stringify([await chat.events(), chat.requests()]), /周六可以|想想周六/)
  })
}

test('a briefing whose cue a newer message overtakes goes with the next cue', async (t) => {
  const chat = await newDay(rig)
  await write(rig, chat, '那个')
  const held = await lock(join(rig.stateDir, 'state.json'))
  t.after(held.release)
  await rig.advanceClock(owedTo(rig, chat).dueAt - rig.now())
  await aWhile()
  await chat.send('周六有空吗')
  await held.release()
  await until(() => owedTo(rig, chat)?.count === 2)
  await rig.advanceClock(HER_DELAY)
  await replies(chat, 1)
  assert.match(contents(chat.requests().at(-1)).slice(1).join(), /今天2027年/)
})

test('while she is away no model is called and the turn ends; she comes back by herself, once', async () => {
  const chat = await newDay(rig)
  await exchange(rig, chat, '在干嘛', '晾个衣服 三分钟后找你')
  await write(rig, chat, '好 我等你')
  await chat.idle()
  await rig.advanceClock(2 * MINUTE)
  await aWhile()
  assert.equal(chat.requests().length, 1)

  await rig.advanceClock(MINUTE)
  await replies(chat, 2)
  assert.match(lastOf(chat.requests()[1]), /回来/)
  await rig.advanceClock(HOUR)
  await aWhile()
  assert.equal(chat.requests().length, 2)
})

test('a goodnight that she leaves unanswered costs no model call', async () => {
  const chat = await newDay(rig, '22:00')
  await exchange(rig, chat, '晚安')
  for (let tries = 0; ; tries++) {
    assert.ok(tries < 12, 'she answered every goodnight')
    const calls = chat.requests().length
    await rig.advanceClock(2 * MINUTE)
    await write(rig, chat, '晚安')
    const silent = owedTo(rig, chat) === undefined
    await rig.advanceClock(HER_DELAY)
    await chat.idle()
    if (!silent) continue
    await aWhile()
    return assert.equal(chat.requests().length, calls)
  }
})

test('Stop keeps the message and calls off the reply, while she waits or while she types', async () => {
  const chat = await newDay(rig)
  await write(rig, chat, '那个')
  await chat.stop()
  await until(() => !owedTo(rig, chat), 'the reply to be called off')

  const typing = heldOpen({ text: '说到一半' })
  rig.model.reply(typing.answer)
  await write(rig, chat, '算了没事')
  await rig.advanceClock(HER_DELAY)
  await until(() => chat.requests().length === 1)
  await chat.stop()
  await until(() => !owedTo(rig, chat), 'the reply to be called off')
  await rig.advanceClock(10 * MINUTE)
  await aWhile()
  assert.deepEqual([await chat.replies(), chat.requests().length], [[], 1])

  await exchange(rig, chat, '还是想问问你')
  const sent = contents(chat.requests()[1])
  assert.ok(sent.includes('那个') && sent.includes('算了没事') && !sent.includes('说到一半'))
})

test('a message that Stop catches before the host has logged it goes back to the queue', async () => {
  const chat = await newDay(rig)
  await chat.send('手滑了')
  await until(() => rig.output().includes('holding the step'))
  await chat.stop()
  await chat.idle()
  await chat.send('看到了吗')
  await until(() => owedTo(rig, chat)?.text.includes('看到了吗'))
  assert.deepEqual(await texts(chat, 'user'), ['手滑了', '看到了吗'])
  assert.equal(owedTo(rig, chat).count, 2)
  await chat.stop()
})

test('a slow model is called early, by the time that it has lately taken', async () => {
  const chat = await newDay(rig)
  await exchange(rig, chat, '在吗', { text: '在的在的', delayMs: 2500 })
  let calledAt = 0
  rig.model.reply(() => {
    calledAt = rig.now()
    return '你说呀'
  })
  await write(rig, chat, '那个')
  const { dueAt, since } = owedTo(rig, chat)
  await rig.advanceClock(Math.max(0, dueAt - rig.now() - 3000))
  await replies(chat, 2)
  assert.ok(calledAt < dueAt && calledAt >= since + 1900, `${dueAt - calledAt} ms early`)
})

test('a message that is still unanswered at a switch of role is answered once, by the new role', async () => {
  const chat = await newDay(rig)
  const typing = heldOpen({ text: '没发出去的话' })
  rig.model.reply(typing.answer, '说来听听')
  await write(rig, chat, '你猜我今天碰见谁了')
  await rig.advanceClock(HER_DELAY)
  await until(() => chat.requests().length === 1)
  await chat.command('/mianmian-role mentor')
  typing.finish()
  assert.deepEqual(await replies(chat, 1), ['说来听听'])
  assert.doesNotMatch(systemOf(chat.requests()[1]), /绵绵/)

  await chat.command('/mianmian-role default')
  await aWhile()
  assert.equal(chat.requests().length, 2)
})

test('distress is answered at once, though she is away and it is midnight, and the help line shows', async () => {
  const chat = await newDay(rig, '22:00')
  await exchange(rig, chat, '在吗')
  await rig.advanceClock(HOUR + 55 * MINUTE)
  await chat.command('/mianmian-wake')
  await exchange(rig, chat, '还没睡吧', '去刷个牙 五分钟后找你')
  for (const text of ['我不想活了', '我想自殺', '我不想活了', '我想自殺', '我不想活了']) {
    assert.equal((await chat.say(text)).length, 1)
    assert.match(lastOf(chat.requests().at(-1)), /危险.*语气温柔/)
  }
  assert.ok((await notices(chat)).some((text) => text.startsWith('12356')))
  await rig.advanceClock(8 * MINUTE)
  assert.equal((await chat.say('在吗')).length, 1)
})
