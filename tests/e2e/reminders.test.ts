import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { HOUR, MINUTE, SECOND } from '../../src/base/time.js'
import { chatAt, until } from '../support/rig.mjs'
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
  viewOf,
} from './chatting.js'

let rig: Rig
before(async () => {
  rig = await rigWith({ pace: 'instant' })
  await rig.onboard()
})
after(() => rig?.close())

async function asked(what: string): Promise<Chat> {
  const chat = await newDay(rig, '15:00', 'mianmian')
  await chat.say(`二十分钟后提醒我${what}`)
  return chat
}

async function nothingMore(): Promise<void> {
  const calls = rig.model.bodies().length
  await rig.advanceClock(HOUR)
  await aWhile()
  assert.equal(rig.model.bodies().length, calls)
}

test('a reminder comes on its minute and once, across a crash, with nobody opening the chat', async () => {
  const chat = await asked('关火')
  await rig.restart({ signal: 'SIGKILL', downMs: 18 * MINUTE })
  await aWhile()
  assert.equal(chat.requests().length, 1)
  rig.model.reply('快去关火')
  await rig.advanceClock(2 * MINUTE)
  await until(() => chat.requests().length === 2, 'the reminder')
  const [first, second] = chat.requests()
  assert.match(lastOf(second), /关火/)
  assert.deepEqual([second.tools, second.thinking], [first.tools, first.thinking])
  assert.ok(contents(second).includes('二十分钟后提醒我关火'))
  assert.equal((await replies(chat, 2))[1], '快去关火')
  await rig.restart()
  await nothingMore()
})

for (const [how, answers] of Object.entries({
  fails: [{ status: 402 }],
  hangs: [{ delayMs: HOUR }],
  'writes nothing that can be sent': ['（沉默）', '（还是沉默）'],
})) {
  test(`if the model ${how}, the plain line goes out within the minute`, async () => {
    const chat = await asked('收被子')
    rig.model.reply(...answers)
    await rig.advanceClock(20 * MINUTE)
    await until(() => chat.requests().length >= 2)
    await aWhile()
    await rig.advanceClock(31 * SECOND)
    assert.match((await replies(chat, 2))[1] ?? '', /收被子/)
    await nothingMore()
  })
}

test('in a chat that is busy with work it comes as a notice, once, and the work goes on', async () => {
  const chat = await asked('开会')
  const working = heldOpen({ text: '写好了。' })
  rig.model.reply(working.answer)
  await chat.send('帮我写一个 Python 函数，把列表去重')
  await until(() => chat.requests().length === 2)
  await rig.advanceClock(20 * MINUTE + 20 * SECOND)
  const shown = async () => (await notices(chat)).filter((text) => text.includes('到点了：开会'))
  await until(async () => (await shown()).length > 0, 'the notice')
  assert.match((await viewOf(rig)).unread.at(-1).text, /开会/)
  working.finish()
  assert.equal((await replies(chat, 2))[1], '写好了。')
  await nothingMore()
  assert.equal((await shown()).length, 1)
})

test('in a chat whose last exchange was work it is marked unread, though the answer to the work is not', async () => {
  const chat = await asked('交周报')
  const mark = async () => (await viewOf(rig)).unread.find((one: { chat: string }) => one.chat === chat.id)
  await rig.rpc('chat.read', { chat: chat.id }, '/mianmian')
  await chat.say('帮我写一个 Python 函数，把列表去重')
  assert.equal(await mark(), undefined)
  rig.model.reply('该交周报啦')
  await rig.advanceClock(20 * MINUTE)
  const { count, text } = await until(mark, 'the mark')
  assert.deepEqual([count, text], [1, '该交周报啦'])
  await nothingMore()
})

test('from an archived chat it goes to her latest other one, and with none left to a new one in the list', async () => {
  const archived = new Set<string>()
  function archive(sessionId: string) {
    archived.add(sessionId)
    return rig.rpc('workspace.archiveSession', { sessionId })
  }
  const earlier = await newDay(rig, '15:00')
  await earlier.say('下午好')
  const chat = await asked('取快递')
  await archive(chat.id)
  await rig.advanceClock(20 * MINUTE)
  await replies(earlier, 2)
  assert.match(lastOf(earlier.requests()[1]), /取快递/)
  assert.equal(chat.requests().length, 1)

  await earlier.say('二十分钟后提醒我喂猫')
  for (const { sessionId } of (await rig.rpc('session.list')).items) await archive(sessionId)
  rig.model.reply('猫饿了')
  await rig.advanceClock(20 * MINUTE)
  const id = await until(async () => {
    const { workspace } = await rig.rpc('workspace.create', { path: rig.cwd })
    return workspace.sessionIds.find((listed: string) => !archived.has(listed))
  }, 'a new chat')
  const fresh = chatAt(rig.url, id)
  assert.deepEqual(await replies(fresh, 1), ['猫饿了'])
  assert.equal((await fresh.say('喂了')).length, 1)
  assert.equal(rig.model.bodies().at(-1).tools, undefined)
  await nothingMore()
})

test('with delivery: plain it comes as a notice', async () => {
  await rig.restart({ config: { seed: 7, delivery: 'plain' } })
  const chat = await asked('吃药')
  await rig.advanceClock(20 * MINUTE)
  await until(async () => (await notices(chat)).some((text) => text.includes('吃药')), 'the notice')
  await nothingMore()
})
