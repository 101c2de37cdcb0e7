import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { HOUR, MINUTE, SECOND } from '../../src/base/time.js'
import { until } from '../support/rig.mjs'
import {
  aWhile,
  type Chat,
  heldOpen,
  lastOf,
  newDay,
  notices,
  owedTo,
  type Rig,
  replies,
  rigWith,
  stateOf,
  texts,
  write,
} from './chatting.js'

const CODE =
  '用 flex 就行：\n\n```css\n.box { display: flex; justify-content: center; align-items: center; }\n```\n\n**父元素**要有高度。'

let rig: Rig
let errands = 0
before(async () => {
  rig = await rigWith({ pace: 'real' })
})
after(() => rig?.close())

const glances = () => rig.model.bodies('glance')

/** She has just gone off for half an hour. */
async function whileAway(): Promise<Chat> {
  const chat = await newDay(rig, '19:00', 'mianmian')
  rig.model.reply(`${['洗个澡', '拿个快递', '下楼买菜', '晾衣服去', '去倒垃圾', '接个电话'][errands++]} 三十分钟后找你`)
  await write(rig, chat, '在干嘛')
  await rig.advanceClock(4 * MINUTE)
  await replies(chat, 1)
  return chat
}

async function glanced(times: number): Promise<void> {
  await rig.advanceClock(5 * SECOND)
  await until(() => glances().length >= times, 'the glance')
}

test('a burst that is left waiting gets one small glance, without thinking, and `wait` changes nothing', async () => {
  const chat = await whileAway()
  const known = glances().length
  for (const text of ['今天食堂有糖醋排骨', '我打了两份']) await chat.send(text)
  await until(() => owedTo(rig, chat)?.count === 2)
  await glanced(known + 1)
  await until(() => !stateOf(rig).chats.find(({ id }) => id === chat.id).unread, 'the reading to end')
  const glance = glances().at(-1)
  assert.match(lastOf(glance), /糖醋排骨.*两份/s)
  assert.deepEqual([glance.thinking, glance.tools], [{ type: 'disabled' }, undefined])
  await aWhile()
  assert.deepEqual([glances().length, chat.requests().length], [known + 1, 1])
  assert.match((await chat.command('/mianmian-status')).text, new RegExp(`输入 ${known + 1}00.*输出 ${known + 1}0`))
  await rig.advanceClock(30 * MINUTE)
  await replies(chat, 2)
})

test('the next message is logged and saved while a glance hangs, and `danger` brings her and the help line', async () => {
  const chat = await whileAway()
  const slow = heldOpen({ text: 'danger' })
  rig.model.sides.glance = slow.answer
  const known = glances().length
  await write(rig, chat, '猫已经送给别人养了')
  await glanced(known + 1)
  await write(rig, chat, '钥匙放在门垫下面')
  assert.deepEqual((await texts(chat, 'user')).slice(1), ['猫已经送给别人养了', '钥匙放在门垫下面'])
  slow.finish()
  await replies(chat, 2)
  await until(async () => (await notices(chat)).some((text) => text.startsWith('12356')), 'the help line')
})

test('`task` is answered at once as work, streamed and with its note left out, though a crash came first', async () => {
  const chat = await whileAway()
  await write(rig, chat, '那个东西老是偏到左边去 咋整')
  rig.model.sides.glance = 'task'
  rig.model.reply({ chunks: [CODE, '<no', 'te>work</note>'] })
  await rig.restart({ signal: 'SIGKILL', downMs: 5 * SECOND })
  await until(() => chat.requests().length === 2, 'the answer')
  assert.equal((await replies(chat, 2))[1], CODE)
  assert.doesNotMatch(
    JSON.stringify((await chat.events()).filter(({ type }: { type: string }) => type.startsWith('assistant/'))),
    /<no/,
  )
  await until(() => !owedTo(rig, chat), 'nothing to be owed')
  await rig.advanceClock(HOUR)
  await aWhile()
  assert.equal(chat.requests().length, 2)
})

test('a task that the rules take for chat still gets the whole answer, as markdown', async () => {
  const chat = await newDay(rig, '19:00', 'mianmian')
  rig.model.reply(`${CODE}<note>work</note>`)
  await write(rig, chat, '那个东西老是偏到左边去 咋整')
  assert.equal(owedTo(rig, chat).work, false)
  await rig.advanceClock(4 * MINUTE)
  assert.deepEqual(await replies(chat, 1), [CODE])
})

test('a conversation that has ended is reflected on in the background, and a hang there delays no reply', async () => {
  const chat = await newDay(rig, '19:00', 'mianmian')
  const about = () =>
    rig.model.requests.filter(({ kind, body }) => kind === 'reflect' && lastOf(body).includes('三花猫叫年糕'))
  const turn = async (text: string, count: number): Promise<void> => {
    await write(rig, chat, text)
    await rig.advanceClock(4 * MINUTE)
    await replies(chat, count)
  }
  await turn('我家那只三花猫叫年糕', 1)
  rig.model.sides.reflect = { delayMs: HOUR }
  await rig.advanceClock(HOUR)
  const [reflection] = await until(() => about().length > 0 && about(), 'the reflection')
  assert.deepEqual([reflection.body.thinking, reflection.body.tools], [{ type: 'disabled' }, undefined])
  await turn('它今天又把杯子推下去了', 2)
  assert.deepEqual([about().length, reflection.aborted], [1, false])
  assert.ok(!JSON.stringify(await chat.events()).includes(reflection.body.messages[0].content.slice(0, 20)))
})
