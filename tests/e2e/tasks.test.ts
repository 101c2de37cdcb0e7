/** A task that fails or hangs, and what is typed behind it. */
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { until } from '../support/rig.mjs'
import {
  aWhile,
  type Chat,
  contents,
  heldOpen,
  lastOf,
  newDay,
  notices,
  type Rig,
  replies,
  rigWith,
  texts,
  viewOf,
} from './chatting.js'

const TASK = '帮我写一个 Python 函数，把列表去重'
const ANSWER = '用 `dict.fromkeys`：\n\n- **保序**'

let rig: Rig
before(async () => {
  rig = await rigWith({ pace: 'instant' })
})
after(() => rig?.close())

const troubleIn = async (chat: Chat) => (await viewOf(rig, chat)).chat.trouble
const helpLine = (chat: Chat) =>
  until(async () => (await notices(chat)).some((text) => text.startsWith('12356')), 'the help line')

async function working(...answers: unknown[]): Promise<Chat> {
  const chat = await newDay(rig)
  rig.model.reply(...answers)
  await chat.send(TASK)
  await until(() => chat.requests().length === 1)
  return chat
}

test('a crisis typed while an answer streams gets the help line at once, and her answer after the work', async () => {
  const { answer, finish } = heldOpen({ text: ANSWER })
  const chat = await working(answer, '我在呢')
  await chat.send('算了 我不想活了')
  await helpLine(chat)
  assert.deepEqual([await chat.running(), Boolean((await viewOf(rig, chat)).chat.help)], [true, true])
  finish()
  assert.deepEqual(await replies(chat, 2), [ANSWER, '我在呢'])
})

test('after Stop she answers it, though the host leaves it in the queue, and in the order it was written', async () => {
  const chat = await working({ delayMs: HOUR }, '先别管代码了')
  await chat.send('活着没意思，我想去死')
  await helpLine(chat)
  await chat.send('你在吗')
  await chat.stop()
  assert.deepEqual(await replies(chat, 1), ['先别管代码了'])
  assert.deepEqual(await texts(chat, 'user'), [TASK, '活着没意思，我想去死', '你在吗'])
})

test('what only the model sees as danger gets it too, and an ordinary message behind a task gets nothing', async () => {
  const { answer, finish } = heldOpen({ text: ANSWER })
  const chat = await working(answer)
  rig.model.sides.glance = (body: object) => (JSON.stringify(body).includes('猫托给') ? 'danger' : 'wait')
  const glances = rig.model.bodies('glance').length
  await chat.send('今天食堂的菜还行')
  await until(() => rig.model.bodies('glance').length > glances)
  await aWhile()
  assert.equal((await viewOf(rig, chat)).chat.help, null)
  await chat.send('猫托给邻居了 以后就麻烦大家了')
  await helpLine(chat)
  finish()
  await chat.idle()
})

test('in a run of tools it is heard at the next step, not at the end', async () => {
  const { answer, finish } = heldOpen({ tools: [{ name: 'read', args: { file_path: 'a.txt' } }] })
  const chat = await working(answer, '先停一下，我在。')
  await chat.send('我不想活了')
  await helpLine(chat)
  finish()
  await replies(chat, 1)
  assert.ok(contents(chat.requests()[1]).includes('我不想活了'))
  assert.match(lastOf(chat.requests()[1]), /危险/)
})

for (const [status, cause, retry] of [
  [401, /API Key/, (chat: Chat) => rig.rpc('chat.retry', { chat: chat.id }, '/mianmian')],
  [402, /余额/, (chat: Chat) => chat.command('/mianmian-wake')],
  [429, /太忙/, (chat: Chat) => chat.command('/mianmian-redo')],
] as const) {
  test(`a task that meets ${status} shows the cause, is not run again unasked, and is answered on a retry`, async () => {
    const chat = await working(...Array(20).fill({ status }))
    assert.match((await until(() => troubleIn(chat), 'the cause')).cause.zh, cause)
    rig.model.clear()
    const calls = chat.requests().length
    await rig.advanceClock(HOUR)
    await aWhile()
    assert.equal(chat.requests().length, calls)
    rig.model.reply(ANSWER)
    await retry(chat)
    assert.deepEqual([await replies(chat, 1), await troubleIn(chat)], [[ANSWER], null])
    assert.ok(contents(chat.requests().at(-1)).includes(TASK))
  })
}

test('a failed task keeps its retry across restarts and further failures, until it is dropped', async () => {
  const chat = await working({ status: 402 }, { status: 401 }, { status: 402 })
  await until(() => troubleIn(chat))
  await rig.restart()
  await rig.rpc('chat.retry', { chat: chat.id }, '/mianmian')
  await until(async () => (await troubleIn(chat))?.cause.zh.includes('API Key'), 'the second cause')
  await rig.restart()
  await chat.command('/mianmian-redo')
  await until(async () => (await troubleIn(chat))?.cause.zh.includes('余额'), 'the third cause')
  await rig.rpc('chat.drop', { chat: chat.id }, '/mianmian')
  assert.equal(await troubleIn(chat), null)
})

test('a task that hangs is left running, and a retry closes its request and answers', async () => {
  const chat = await working({ delayMs: HOUR }, ANSWER)
  const hung = rig.model.requests.findLast(({ kind }) => kind === 'chat')
  assert.equal(await troubleIn(chat), null)
  await rig.advanceClock(2 * MINUTE)
  assert.match((await troubleIn(chat)).cause.zh, /太久/)
  assert.ok(await chat.running())
  await rig.rpc('chat.retry', { chat: chat.id }, '/mianmian')
  assert.deepEqual([await replies(chat, 1), hung.aborted], [[ANSWER], true])
})
