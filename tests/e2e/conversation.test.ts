import assert from 'node:assert/strict'
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { openHome } from '../../src/companion/home.js'
import { until } from '../support/rig.mjs'
import {
  type Body,
  CUE,
  contents,
  lastOf,
  newDay,
  notices,
  type Rig,
  rigWith,
  stateOf,
  systemOf,
  texts,
} from './chatting.js'

let rig: Rig
before(async () => {
  rig = await rigWith({ pace: 'instant', channel: 'pigeon', registerCommands: false })
})
after(() => rig?.close())

test('a bad setting is named once, and the host boots with her in it', async () => {
  const chat = await rig.open()
  assert.equal((await chat.say('你好')).length, 1)
  await chat.say('吃了吗')
  assert.match(rig.output(), /channel/)
  assert.equal((await notices(chat)).filter((text) => text.includes('channel')).length, 1)
})

test('the model gets her sections after the stock persona, then the message, then her cue', async () => {
  const chat = await newDay(rig, '12:10')
  await chat.say('在干嘛', { timeZone: 'Europe/Berlin' })
  const [body] = chat.requests() as [Body]
  assert.match(systemOf(body), /coding agent[\s\S]*绵绵[\s\S]*暗号：/)
  assert.doesNotMatch(systemOf(body), /12:10/)
  assert.ok(body.tools?.length, "the host's tools stay")
  assert.ok(contents(body).includes('在干嘛'))
  assert.match(lastOf(body), CUE)
  assert.match(lastOf(body), /12:10/)
  assert.match(lastOf(body), /05:10/)
})

test('each request begins with the whole of the one before it', async () => {
  const chat = await newDay(rig)
  for (const text of ['在吗', '今天开了一天会', '嗯', '你晚饭吃的啥', '哈哈哈', '我去倒杯水', '好了', '你呢']) {
    await chat.say(text)
  }
  const bodies: Body[] = chat.requests()
  assert.equal(bodies.length, 8)
  for (const [index, body] of bodies.slice(1).entries()) {
    const earlier = bodies[index] as Body
    assert.deepEqual(body.messages.slice(0, earlier.messages.length), earlier.messages)
    assert.deepEqual(body.tools, earlier.tools)
  }
})

test('a notice shows in the chat before her first words, and never reaches the model', async () => {
  const chat = await newDay(rig)
  await chat.say('晚上好')
  await chat.say('在忙吗')
  assert.equal((await notices(chat)).filter((text) => text.includes('不是真人')).length, 1)
  const shown = (await chat.events()).filter(
    ({ type, data }) =>
      JSON.stringify(data).includes('不是真人') ||
      (type === 'assistant/message' && JSON.stringify(data).includes('"text"')),
  )
  assert.deepEqual(
    shown.map(({ type }) => type),
    ['command/done', 'assistant/message', 'assistant/message'],
  )
  assert.doesNotMatch(JSON.stringify(chat.requests()), /AI 角色提醒/)
  assert.equal(await chat.command('/mianmian-notice'), undefined)
})

test('braces in a message or a memory reach the model as typed', async () => {
  const chat = await newDay(rig)
  await chat.say('记住我的模板是 {{日期}}')
  const later = await newDay(rig)
  assert.equal((await later.say('我的模板是啥来着 {{user}}')).length, 1)
  const [body] = later.requests()
  assert.ok(contents(body).includes('我的模板是啥来着 {{user}}'))
  assert.match(systemOf(body) + lastOf(body), /\{\{日期\}\}/)
})

test('a message of a megabyte is answered, and her state stays small', async () => {
  const chat = await newDay(rig)
  assert.equal((await chat.say('今天真是漫长的一天啊'.repeat(35_000))).length, 1)
  assert.ok(JSON.stringify(stateOf(rig)).length < 100_000)
})

test('titles and compaction pass untouched, and she is briefed again after one', async () => {
  const chat = await newDay(rig)
  for (const text of ['在吗', `跟你说个长故事${'从前有座山，山里有座庙。'.repeat(60)}`, '好玩吧']) await chat.say(text)
  const date = /\d+月\d+日/
  assert.match(lastOf(chat.requests()[0]), date)
  assert.doesNotMatch(lastOf(chat.requests()[2]), date)

  assert.equal((await chat.command('/compact')).kind, 'success')
  await chat.say('还在吗')
  const body = chat.requests().at(-1)
  assert.match(JSON.stringify(body), /mock compaction/)
  assert.match(lastOf(body), date)
  assert.doesNotMatch(JSON.stringify(rig.model.bodies('title')), /暗号|〔/)
})

test('a preset that drops her sections gets them once, with the first cue', async () => {
  const chat = await newDay(rig, '20:00', 'minimal')
  await chat.say('在干嘛')
  await chat.say('吃了吗')
  const body = chat.requests()[1]
  assert.doesNotMatch(systemOf(body), /绵绵/)
  assert.equal(contents(body).filter((text) => text.includes('暗号：')).length, 1)
})

test('a chat that is switched off never sees her', async () => {
  const chat = await newDay(rig)
  const file = join(rig.stateDir, 'settings.json')
  const other = await rig.open()
  const home = await openHome({ stateDir: rig.stateDir })
  await home.setOn(chat.id, false)
  await home.set({ channel: 'voice' })
  await home.close()
  await until(async () => (await other.say('在吗')) && systemOf(other.requests().at(-1)).includes('[语音：'))

  const { turn } = stateOf(rig)
  rig.model.reply('（微笑）**您好**。')
  assert.deepEqual(await chat.say('在干嘛'), ['（微笑）**您好**。'])
  assert.doesNotMatch(JSON.stringify(chat.requests()), /绵绵|〔/)
  assert.equal(stateOf(rig).turn, turn)
  rmSync(file)
})

test('when her state cannot be saved the model still answers, once, and the help line shows', async () => {
  const chat = await newDay(rig)
  const aside = `${rig.stateDir}-aside`
  renameSync(rig.stateDir, aside)
  writeFileSync(rig.stateDir, '')
  try {
    rig.model.reply('我在呢')
    assert.deepEqual(await chat.say('我不想活了'), ['我在呢'])
    assert.match(lastOf(chat.requests()[0]), /危险/)
    await until(async () => (await notices(chat)).some((text) => text.startsWith('12356')), 'the help line')
  } finally {
    rmSync(rig.stateDir)
    renameSync(aside, rig.stateDir)
  }
  assert.equal((await chat.say('谢谢你')).length, 1)
  assert.equal(chat.requests().length, 2)
})

test('with delivery: plain the cue is in the prompt, nothing of ours is logged, and nothing waits', async () => {
  await rig.restart({ config: { seed: 7, delivery: 'plain', pace: 'real' } })
  const chat = await newDay(rig, '03:00')
  rig.model.reply('（揉眼）干嘛呀。<note>took</note>')
  assert.deepEqual(await chat.say('睡了吗'), ['干嘛呀'])
  const [body] = chat.requests()
  assert.match(systemOf(body), /〔[a-z]\d [^〕]*03:00/)
  assert.doesNotMatch((await texts(chat, 'context')).join(), CUE)

  await rig.advanceClock(5 * 60_000)
  await chat.say('想跟你说说话')
  assert.match(systemOf(chat.requests()[1]), /03:05/)
})

test('a broken edit of her files is explained once, and she keeps answering', async () => {
  const chat = await newDay(rig)
  mkdirSync(join(rig.stateDir, 'persona'), { recursive: true })
  writeFileSync(join(rig.stateDir, 'persona', 'default.json'), '{"routine": ')
  await until(() => rig.output().includes('default.json'), 'the edit to be read')
  assert.equal((await chat.say('在吗')).length, 1)
  await chat.say('干嘛呢')
  assert.equal((await notices(chat)).filter((text) => text.includes('default.json')).length, 1)
})
