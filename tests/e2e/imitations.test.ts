/** Hosts after 0.2.1 cannot be installed, so a plugin makes this one behave as they do, in one way at a time. */
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { MINUTE } from '../../src/base/time.js'
import { chatAt, scratch, until } from '../support/rig.mjs'
import {
  type Body,
  type Chat,
  heldOpen,
  newDay,
  notices,
  type Rig,
  replies,
  rigWith,
  systemOf,
  viewOf,
} from './chatting.js'

const TUNING = ['emotion', 'emotion_axis', 'emotion_distill']
const file = join(scratch(), 'way')

let rig: Rig
before(async () => {
  writeFileSync(file, '')
  const name = new URL('../support/later-host.mjs', import.meta.url).href
  const patch = [{ insert: [{ id: 'later-host', name, config: { file } }] }]
  rig = await rigWith({ pace: 'instant', scope: 'preset' }, { patch })
})
after(() => rig?.close())

function imitate(way: string): Promise<Chat> {
  writeFileSync(file, way)
  return newDay(rig, '20:00', 'mianmian')
}

const toolsOf = ({ tools = [] }: Body): string[] => tools.map((tool) => tool.function.name).sort()
const status = async (chat: Chat): Promise<string> => (await chat.command('/mianmian-status')).text
const toldOfStatus = async (chat: Chat): Promise<string[]> =>
  (await notices(chat)).filter((text) => text.endsWith('详情见 /mianmian-status。'))

test('with no tools in the assembly, her preset has only hers, and other chats have all but hers', async () => {
  const chat = await imitate('no tools in the assembly')
  assert.equal((await chat.say('在干嘛')).length, 1)
  await chat.command('/mianmian-tune on')
  assert.equal((await chat.say('吃了吗')).length, 1)
  assert.deepEqual(chat.requests().map(toolsOf), [[], TUNING])
  assert.doesNotMatch(systemOf(chat.requests()[0]), /You are/)

  const other = await rig.open()
  assert.equal((await other.say('hello')).length, 1)
  const tools = toolsOf(other.requests()[0])
  assert.deepEqual([tools.includes('neighbour'), tools.filter((name) => TUNING.includes(name))], [true, []])
  await chat.command('/mianmian-tune off')
})

test('with the effort fixed before the step, her first reply is already without thinking', async () => {
  const chat = await imitate('effort fixed before the step')
  assert.equal((await chat.say('在干嘛')).length, 1)
  assert.deepEqual(chat.requests()[0].thinking, { type: 'disabled' })
})

test('the self-check names the host and the seams that have worked, and nothing has failed', async () => {
  const chat = await imitate('')
  await chat.say('在干嘛')
  const text = await status(chat)
  assert.ok(text.includes(`DSH ${rig.version}, mianmian `), text)
  assert.match(text, /接口正常：prompt, step, stream, park, log, notice, preset, effort/)
  assert.doesNotMatch(text, /接口异常/)
})

/** Asks for a reminder, and restarts as a host that has lost something, with the reminder due. */
async function dueOn(way: string, what: string): Promise<Chat> {
  const chat = await imitate('')
  await chat.say(`二十分钟后提醒我${what}`)
  await rig.stop()
  writeFileSync(file, way)
  rig.model.reply(`该${what}啦`)
  await rig.start({ downMs: 21 * MINUTE })
  return chat
}

const markFor = (what: string) =>
  until(async () => (await viewOf(rig)).unread.find(({ text }: { text: string }) => text.includes(what)), 'the mark')

test('a chat that cannot be reopened gives way to a new one, and status says why', async () => {
  const chat = await dueOn('no stored chats', '关火')
  const { chat: id } = await markFor('该关火啦')
  assert.notEqual(id, chat.id)
  const fresh = chatAt(rig.url, id)
  assert.deepEqual(await replies(fresh, 1), ['该关火啦'])
  assert.match(await status(fresh), /接口异常：reopen（/)
})

test('where no chat can be opened at all, the reminder shows as a mark, and comes when the user opens its chat', async () => {
  const chat = await dueOn('no stored or new chats', '吃药')
  assert.equal((await markFor('吃药')).chat, chat.id)
  await until(() => rig.output().includes('agents.create is not'), 'a new chat to be tried')
  await chat.reopen()
  assert.equal((await replies(chat, 2))[1], '该吃药啦')
  assert.match(await status(chat), /接口异常：reopen（.*new-chat（/)
  await rig.restart()
})

test('with no command rows, a reminder and the help line travel in the text of an answer', async () => {
  const chat = await imitate('no command rows')
  await chat.send('二十分钟后提醒我开会')
  await replies(chat, 1)
  const working = heldOpen({ text: '写好了。' })
  rig.model.reply(working.answer)
  await chat.send('帮我写一个 Python 函数，把列表去重')
  await until(() => chat.requests().length === 2)
  await rig.advanceClock(21 * MINUTE)
  await markFor('开会')
  working.finish()
  assert.match((await replies(chat, 2))[1] ?? '', /^写好了。\n\nⓘ .*开会/)
  assert.match((await chat.say('我不想活了'))[0], /ⓘ 12356/)
  assert.match(await status(chat), /接口异常：notice（/)
  await rig.restart()
})

test('a shape that nobody foresaw costs no reply, and is told once', async () => {
  const chat = await imitate('sections renamed')
  for (const text of ['在干嘛', '吃了吗']) assert.equal((await chat.say(text)).length, 1)
  await until(async () => (await toldOfStatus(chat)).length > 0)
  assert.equal((await toldOfStatus(chat)).length, 1)
  assert.match(await status(chat), /接口异常：system-prompt\/assemble/)
})

test('with no way to steer she answers plainly, says so once, and the help line still shows', async () => {
  const chat = await imitate('no steer')
  for (const text of ['在干嘛', '我不想活了']) assert.equal((await chat.say(text)).length, 1)
  await until(async () => (await notices(chat)).some((text) => text.startsWith('12356')), 'the help line')
  assert.equal((await toldOfStatus(chat)).length, 1)
  assert.match(await status(chat), /delivery: plain[\s\S]*接口异常：park（/)
})
