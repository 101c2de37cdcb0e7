import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { splitRendered } from '../../src/text/tidy/render.js'
import { until } from '../support/rig.mjs'
import { type Body, CUE, lastOf, newDay, notices, owedTo, type Rig, rigWith, stateOf } from './chatting.js'

let rig: Rig
before(async () => {
  rig = await rigWith({ pace: 'instant' })
})
after(() => rig?.close())

test('split and unclosed tags reach neither the chat, the log nor the next request', async () => {
  const chat = await newDay(rig)
  rig.model.reply({ chunks: ['先哄一下</thi', 'nk>（托着腮）吃了', '没<note>pra'] })
  assert.deepEqual(await chat.say('我回来了'), ['吃了没'])
  await chat.say('吃了')
  assert.doesNotMatch(JSON.stringify([await chat.events(), chat.requests()[1]]), /先哄一下|托着腮|<note>pra/)
})

test('bubbles are a blank line apart, a tilde is not struck through, and the note is kept as a memory', async () => {
  const chat = await newDay(rig)
  rig.model.reply('好呀~明天见~\n早点睡。<note>记:养了只猫叫豆包</note>')
  const [reply] = await chat.say('明天一起吃饭')
  assert.deepEqual(splitRendered(reply), ['好呀~明天见~', '早点睡'])
  assert.match(reply, /\n\n/)
  assert.doesNotMatch(reply, /[^\\]~.*[^\\]~/)
  assert.match(JSON.stringify(stateOf(rig).memory), /豆包/)
})

test('a reply that is all gesture is asked for again, unlogged, and both calls are counted', async () => {
  const chat = await newDay(rig)
  rig.model.reply('（托着腮看着你）', '看你干嘛')
  assert.deepEqual(await chat.say('你在看什么'), ['看你干嘛'])
  const [first, second] = chat.requests() as [Body, Body]
  assert.deepEqual(second.messages.slice(0, -2), first.messages)
  assert.deepEqual(second.messages.at(-2), { role: 'assistant', content: '（托着腮看着你）' })
  assert.match(lastOf(second), CUE)

  const logged = (await chat.events()).findLast(({ type }: { type: string }) => type === 'assistant/message')
  assert.deepEqual([logged.data.usage.inputTokens, logged.data.usage.outputTokens], [200, 20])
  await chat.say('哦')
  assert.ok(!JSON.stringify(chat.requests()[2]).includes(lastOf(second)))
})

test('she is asked again once at most, and a notice explains a reply that never came', async () => {
  const chat = await newDay(rig)
  rig.model.reply('（沉默）', '（继续沉默）')
  assert.deepEqual(await chat.say('说话呀'), [])
  assert.equal(chat.requests().length, 2)
  await until(async () => (await notices(chat)).some((text) => text.includes('没有回复')))
  assert.equal(owedTo(rig, chat), undefined)
})

test('half a reply from a broken connection is never shown, and the host tries again', async () => {
  const chat = await newDay(rig)
  rig.model.reply({ text: '（笑）我刚想说', drop: true }, '（笑）外面下雪了。')
  assert.deepEqual(await chat.say('那边天气怎么样'), ['外面下雪了'])
  assert.doesNotMatch(JSON.stringify(await chat.events()), /我刚想说/)
})

test('reasoning stays as the model gave it', async () => {
  const chat = await newDay(rig)
  rig.model.reply({ reasoning: '（先想想）该怎么回。', text: '（点头）有道理。' })
  await chat.say('你觉得呢')
  const logged = (await chat.events()).findLast(({ type }: { type: string }) => type === 'assistant/message')
  assert.deepEqual(logged.data.message.content, [
    { type: 'reasoning', text: '（先想想）该怎么回。' },
    { type: 'text', text: '有道理' },
  ])
})
