import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { SECOND } from '../../src/base/time.js'
import { until } from '../support/rig.mjs'
import {
  aWhile,
  type Chat,
  exchange,
  HER_DELAY,
  heldOpen,
  lastOf,
  newDay,
  notices,
  type Rig,
  replies,
  rigWith,
  stateOf,
  systemOf,
  write,
} from './chatting.js'

let rig: Rig
before(async () => {
  rig = await rigWith({ reflect: false })
})
after(() => rig?.close())

const reading = (...asked: object[]): string => JSON.stringify({ now: 'wait', do: asked })
const receipt = (chat: Chat, words: RegExp): Promise<string> =>
  until(async () => (await notices(chat)).find((text) => words.test(text)), `a receipt like ${words}`)

test('her reply waits for the reading, its cue says what was stored, and the receipt reaches no request', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  const slow = heldOpen({ text: reading({ op: 'remember', text: '对芒果过敏' }) })
  rig.model.sides.glance = slow.answer
  const known = rig.model.bodies('glance').length
  await write(rig, chat, '芒果那玩意俺一沾就肿 你心里有个数')
  await until(() => rig.model.bodies('glance').length > known, 'the reading')
  await rig.advanceClock(20 * SECOND)
  await aWhile()
  assert.equal(chat.requests().length, 0)
  slow.finish()
  await replies(chat, 1)
  assert.match(lastOf(chat.requests()[0]), /已记住：对芒果过敏/)
  assert.equal(await receipt(chat, /^📝/), '📝 已记住：对芒果过敏')
  rig.model.clear()
  await exchange(rig, chat, '今天风真大')
  assert.equal(rig.model.bodies('glance').length, known + 2)
  assert.doesNotMatch(JSON.stringify(rig.model.requests.map(({ body }) => body)), /📝/)
})

test('a reading that hangs holds her up no longer than its limit, and the request is taken when it is tried again', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  rig.model.sides.glance = heldOpen({ text: '{' }).answer
  await exchange(rig, chat, '锅里炖着汤呢 过个把钟头你提醒我下 别干了')
  assert.match(lastOf(chat.requests()[0]), /没办成/)
  await receipt(chat, /没存上/)
  rig.model.sides.glance = reading({ op: 'remind', text: '关火', in: 60 })
  await rig.advanceClock(5 * 60 * SECOND)
  await receipt(chat, /^⏰ .*21:0\d 关火$/)
  assert.equal(chat.requests().length, 1)
  await chat.command(`/mianmian-agenda remove 关火`)
})

test('what is forgotten in chat leaves the requests of her preset at once, though the host is killed', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  await exchange(rig, chat, '小孟欠了一屁股网贷', '啊 网贷可不得了')
  rig.model.sides.glance = reading({ op: 'forget', lines: [1] })
  await exchange(rig, chat, '这个我答应她不说的 你忘了哈')
  await receipt(chat, /^🗑️ 已忘掉/)
  await rig.restart({ signal: 'SIGKILL' })
  rig.model.clear()
  const known = rig.model.requests.length
  await exchange(rig, chat, '我刚才跟你说啥来着')
  const later = rig.model.requests.slice(known).filter(({ kind }) => kind !== 'title')
  assert.ok(later.length >= 2)
  assert.doesNotMatch(JSON.stringify(later.map(({ body }) => body)), /网贷/)
})

test('a coding chat is sent none of her memories and gets no reading, until there is talk in it', async () => {
  const chat = await newDay(rig)
  await chat.command('/mianmian-memory add 在看心理医生')
  const known = rig.model.bodies('glance').length
  await exchange(rig, chat, '帮我写个脚本连 MySQL')
  await exchange(rig, chat, '密码是 Hunter2-x')
  assert.match(JSON.stringify(chat.requests().at(-1)), /Hunter2-x/)
  assert.doesNotMatch(JSON.stringify(chat.requests()), /心理医生/)
  assert.doesNotMatch(JSON.stringify(stateOf(rig)), /Hunter2/)
  assert.equal(rig.model.bodies('glance').length, known)
  await exchange(rig, chat, '不写了，陪我聊会儿')
  assert.match(systemOf(chat.requests().at(-1)), /心理医生/)
})

test('a message past the limit is not sent to the model, the user is told, and the chat goes on', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  await chat.send('啦'.repeat(1_100_000))
  await until(async () => {
    await rig.advanceClock(HER_DELAY)
    return (await chat.replies()).length > 0
  }, 'her answer')
  await receipt(chat, /消息太长/)
  await exchange(rig, chat, '刚才贴错了')
  assert.ok(rig.model.requests.every(({ body }) => JSON.stringify(body).length < 200_000))
})

test('with delivery: plain the reading comes first too', async () => {
  await rig.restart({ config: { seed: 7, reflect: false, delivery: 'plain' } })
  const chat = await newDay(rig, '20:00', 'mianmian')
  rig.model.sides.glance = reading({ op: 'wish', text: '别问吃了没' })
  await chat.send('以后少问我吃没吃')
  await replies(chat, 1)
  assert.match(systemOf(chat.requests()[0]), /以后照办：别问吃了没/)
  await receipt(chat, /^📝 以后照办/)
})

test('a task with a reminder beside it is answered without waiting for the reading, which sees only the reminder', async () => {
  const chat = await newDay(rig, '20:00')
  const slow = heldOpen({ text: reading({ op: 'remind', text: '交周报', in: 600 }) })
  rig.model.sides.glance = slow.answer
  rig.model.reply('```python\nsorted(items)\n```')
  assert.match((await chat.say('用python写个快排，另外十小时后提醒我交周报')).join(), /sorted/)
  slow.finish()
  await receipt(chat, /^⏰ .*交周报$/)
  assert.doesNotMatch(JSON.stringify([rig.model.bodies('glance').at(-1), stateOf(rig)]), /快排/)
})
